// The coach's words in the terminal, beyond what all games share.

import type { ReviewedMove } from '../../../core/coach.ts';
import { itemAt } from '../../../core/errors.ts';
import type { Match } from '../../../core/match.ts';
import { secureRandom } from '../../../core/random.ts';
import { capitalised, type Language, labelled, text, verbatim } from '../../../core/text.ts';
import { catalog } from '../../../games/catalog.ts';
import type { ColumnAdvice } from '../../../games/connect4/coach/coach.ts';
import { lostFromTheStart, sumUp } from '../../../games/connect4/coach/summary.ts';
import {
  type Connect4Move,
  type Connect4State,
  connect4,
  formatColumns,
  sizeOf,
} from '../../../games/connect4/rules.ts';
import { threatsOf } from '../../../games/connect4/threats.ts';
import { bestLine, columnName, threatName } from '../../../games/connect4/words.ts';
import { engines } from '../../../node/engines.ts';
import { adviceLine } from '../../coach/hints.ts';
import { judgeMoves, printReview } from '../../coach/review.ts';
import { print } from '../../io/output.ts';
import type { Extra, TerminalCoach } from '../terminal-game.ts';
import { picture, winningCells } from './dialogue.ts';

type Connect4Match = Match<unknown, Connect4State, Connect4Move, Connect4State>;

const words = {
  column: text('Column', 'Colonne', 'Spalte'),
  line: text('line', 'suite', 'Folge'),
  noLine: text(
    'No line is proven yet.',
    "Aucune suite n'est encore prouvée.",
    'Noch ist keine Folge bewiesen.',
  ),
  retry: (move: number) =>
    text(`Try move ${move} again`, `Rejouer le coup ${move}`, `Zug ${move} nochmals versuchen`),
  swap: text('Change who starts', 'Changer qui commence', 'Den Beginn tauschen'),
};

/** Columns that fare alike share their words: "Column 4: wins in 9 · 2, 7: draw". */
function hint(ranking: readonly ColumnAdvice[], language: Language): string[] {
  const verdicts = new Map(ranking.map(({ verdict }) => [verdict[language], verdict]));
  const groups = [...verdicts].map(([said, verdict]) => {
    const alike = ranking.filter((advice) => advice.verdict[language] === said);
    const columns = alike.map(({ move }) => move + 1).sort((a, b) => a - b);
    return labelled(verbatim(columns.join(', ')), verdict)[language];
  });
  const { move, reason } = itemAt(ranking, 0);
  const why = reason ? [capitalised(labelled(columnName(move), reason))[language]] : [];
  return [`${words.column[language]} ${groups.join(' · ')}`, ...why];
}

/** The board with its threats, what they are worth, and the best line to the four that ends it. */
export function explained(
  state: Connect4State,
  line: readonly Connect4Move[] | undefined,
  language: Language,
): string[] {
  const threats = threatsOf(state.board);
  const named = threats.map((it) => labelled(columnName(it.column), threatName(state.board, it)));
  const best = line && labelled(bestLine, verbatim(line.map(connect4.formatMove).join(' ')));
  return [
    ...picture(state, threats),
    ...[...named, best ?? words.noLine].map((it) => capitalised(it)[language]),
    ...(line ? winningCells(line.reduce(connect4.play, state), language) : []),
  ];
}

/** In a dialogue, "line" gives the threats, the best line and the board at its end. */
export function extras({ state }: Connect4Match, language: Language): Extra[] {
  async function open(signal?: AbortSignal): Promise<{ overlay: string[] }> {
    const coach = await engines.coach('connect4');
    const [best] = await coach.advise(state, {
      moves: connect4.moves(state),
      random: secureRandom,
      signal,
    });
    const { line } = best as ColumnAdvice;
    const end = line ? picture(line.reduce(connect4.play, state)) : [];
    return { overlay: [...explained(state, line, language), ...end] };
  }
  return connect4.outcome(state) ? [] : [{ key: 'l', label: words.line, open }];
}

/** For each mistake, the command that plays on from there, the position and its best line. */
function afterReview(
  { state, players }: Connect4Match,
  reviewed: readonly ReviewedMove<Connect4Move>[],
  language: Language,
): string[] {
  const size = sizeOf(state);
  const bot = players.find((player) => player.kind === 'bot');
  const level = bot && catalog.connect4.levels.includes(bot.level) ? ` --level ${bot.level}` : '';
  const command = `tapis connect4 --size ${size}${level}`;
  const retries = reviewed.flatMap(({ index, best, mistake }) => {
    if (!mistake) return [];
    const played = state.played.slice(0, index);
    const before = played.reduce(connect4.play, connect4.start({ size }));
    const { line } = best as ColumnAdvice;
    const from =
      index === 0 ? '--first human' : `--moves ${formatColumns(played, state.board.width)}`;
    return [
      '',
      labelled(words.retry(index + 1), verbatim(`${command} ${from}`))[language],
      ...explained(before, line, language)
        .filter(Boolean)
        .map((it) => `  ${it}`),
    ];
  });
  const loser = lostFromTheStart(reviewed);
  if (!bot || loser === undefined || players[loser]?.kind !== 'human') return retries;
  const swapped = `${command} --first ${loser === 0 ? 'computer' : 'human'}`;
  return [...retries, '', labelled(words.swap, verbatim(swapped))[language]];
}

export const coach: TerminalCoach<Connect4State, Connect4Move, Connect4State> = {
  line: adviceLine(columnName),
  hint,
  aids: () => [],
  mistakeFinder: async () =>
    (await import('../../../games/connect4/coach/mistakes.ts')).createMistakeFinder(),
  async review(request) {
    const reviewed = await judgeMoves(request, coach.line);
    printReview(request, reviewed, coach.line, sumUp(reviewed));
    if (!request.json) print(...afterReview(request.match, reviewed, request.language));
  },
};
