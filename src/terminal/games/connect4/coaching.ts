// The coach's words in the terminal, beyond what all games share.

import type { ReviewedMove } from '../../../core/coach.ts';
import { itemAt } from '../../../core/errors.ts';
import type { Match } from '../../../core/match.ts';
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
import type { Moves } from '../../../games/connect4/solver/score.ts';
import { threatsOf } from '../../../games/connect4/threats.ts';
import {
  bestMoveText,
  coachLabels,
  columnName,
  threatName,
} from '../../../games/connect4/words.ts';
import { adviceLine, askCoach } from '../../coach/hints.ts';
import { judgeMoves, printReview } from '../../coach/review.ts';
import { print } from '../../io/output.ts';
import type { Extra, TerminalCoach } from '../terminal-game.ts';
import { picture, winningCells } from './dialogue.ts';

type Connect4Match = Match<unknown, Connect4State, Connect4Move, Connect4State>;

const words = {
  column: text('Column', 'Colonne', 'Spalte'),
  line: text('line', 'suite', 'Folge'),
  noLine: text(
    'The coach has not yet proven a line to the end of the game.',
    "Le coach n'a pas encore trouvé de suite sûre jusqu'à la fin.",
    'Der Coach hat noch keine sichere Folge bis zum Ende gefunden.',
  ),
  retry: (move: number) =>
    text(`Try move ${move} again`, `Rejouer le coup ${move}`, `Zug ${move} nochmals versuchen`),
};

/** Columns with the same verdict are listed together: "Column 4: wins in 9 · 2, 7: draw". */
function hint(ranking: readonly ColumnAdvice[], language: Language): string[] {
  const groups = [...new Set(ranking.map(({ verdict }) => verdict[language]))].map((said) => {
    const alike = ranking.filter((advice) => advice.verdict[language] === said);
    const columns = alike.map(({ move }) => move + 1).sort((a, b) => a - b);
    return labelled(verbatim(columns.join(', ')), verbatim(said))[language];
  });
  const { move, reason } = itemAt(ranking, 0);
  const why = reason ? [bestMoveText(move, reason)[language]] : [];
  return [`${words.column[language]} ${groups.join(' · ')}`, ...why];
}

/** The board with its threats, what they are worth, and the best line if one is proven. */
export function explained(
  state: Connect4State,
  line: Moves | undefined,
  language: Language,
): string[] {
  const threats = threatsOf(state.board);
  const notes = threats.map((it) => labelled(columnName(it.column), threatName(state.board, it)));
  if (line)
    notes.push(labelled(coachLabels.bestLine, verbatim(line.map((it) => it + 1).join(' '))));
  return [...picture(state, threats), ...notes.map((it) => capitalised(it)[language])];
}

/** In a dialogue, "line" gives the threats, the best line and the board at its end. */
export function extras(match: Connect4Match, language: Language): Extra[] {
  const { state } = match;
  async function open(signal?: AbortSignal): Promise<{ overlay: string[] }> {
    const { line } = itemAt(await askCoach(match, state, signal), 0) as ColumnAdvice;
    const end = line?.reduce(connect4.play, state);
    const ending = end
      ? [...winningCells(end, language), ...picture(end)]
      : [words.noLine[language]];
    return { overlay: [...explained(state, line, language), ...ending] };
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
      ...explained(before, line, language).map((it) => it && `  ${it}`),
    ];
  });
  const loser = lostFromTheStart(reviewed);
  if (!bot || loser === undefined || players[loser]?.kind !== 'human') return retries;
  const swapped = `${command} --first ${loser === 0 ? 'computer' : 'human'}`;
  return [...retries, '', labelled(coachLabels.swap, verbatim(swapped))[language]];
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
