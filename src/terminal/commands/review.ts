import { type ReviewedMove, type ReviewSettings, review } from '../../core/coach.ts';
import { itemAt } from '../../core/errors.ts';
import type { Seat } from '../../core/game.ts';
import type { Match } from '../../core/match.ts';
import { type Language, type Text, text } from '../../core/text.ts';
import { playerName } from '../../core/words.ts';
import { isReviewed } from '../../games/catalog.ts';
import { engines } from '../../node/engines.ts';
import { openGame } from '../../node/saved-games.ts';
import type { Context } from '../cli/command.ts';
import { loadForTerminal } from '../games/list.ts';
import type { LoadedGame } from '../games/terminal-game.ts';
import { print, printJson } from '../io/output.ts';
import { plotStandings } from '../io/plot.ts';
import { withProgress } from '../io/progress.ts';
import { factLines } from '../io/report.ts';
import { Leave } from '../io/stopping.ts';
import { adviceLine, inPack } from '../session/hints.ts';

type Reviewed = ReviewedMove<unknown>;

const words = {
  flawless: text('No mistake found.', 'Aucune erreur trouvée.', 'Kein Fehler gefunden.'),
  mistake: (number: number, name: Text, fault: Text): Text =>
    text(
      `Move ${number}, ${name.en}: ${fault.en}`,
      `Coup ${number}, ${name.fr} : ${fault.fr}`,
      `Zug ${number}, ${name.de}: ${fault.de}`,
    ),
  played: text('played ', 'joué   ', 'gespielt '),
  better: text('better ', 'mieux  ', 'besser   '),
};

export async function run(
  {
    seed,
    json,
    plain,
  }: { readonly seed: number | undefined; readonly json: boolean; readonly plain: boolean },
  { args, given, language }: Context,
): Promise<void> {
  const { match } = await openGame(itemAt(args, 0));
  const loaded = await loadForTerminal(match, given);
  const coach = await engines.coach(loaded.name);
  const only = (_index: number, seat: Seat): boolean => isReviewed(loaded, match.players, seat);
  const watched = <Result>(work: (settings: ReviewSettings) => Promise<Result>): Promise<Result> =>
    withProgress(({ signal, show }) =>
      work({ seed, signal, onProgress: show }).catch((error: unknown) => {
        throw signal.aborted ? new Leave() : error;
      }),
    );
  if (loaded.reviewParts && !json) {
    for (const part of loaded.reviewParts(match, language)) print(...(await watched(part)));
    return;
  }
  const reviewed = await watched((settings) => review(match, coach, { ...settings, only }));

  const summary = await loaded.coaching?.sumUp?.(match, reviewed);
  if (json) {
    const moves = reviewed.map((move) => toJson(loaded, move, language));
    printJson({
      game: match.game.name,
      mistakes: moves.filter(({ mistake }) => mistake).length,
      ...summary?.json,
      moves,
    });
    return;
  }
  const mistakes = reviewed.flatMap((move) => describe(match, loaded, move, language));
  print(...(mistakes.length > 0 ? mistakes : [words.flawless[language]]));
  if (summary) print('', ...factLines(summary.facts, language));
  if (!plain && reviewed.length > 0) print('', ...plotStandings(match, reviewed, language));
  print(...(loaded.afterReview?.(match, reviewed, language) ?? []));
}

function describe(match: Match, loaded: LoadedGame, move: Reviewed, language: Language): string[] {
  if (!move.mistake) return [];
  return [
    words.mistake(move.index + 1, playerName(match.players, move.seat), move.mistake)[language],
    `  ${words.played[language]} ${adviceLine(loaded, move.played, language)}`,
    `  ${words.better[language]} ${adviceLine(loaded, move.best, language)}`,
  ];
}

function toJson(
  loaded: LoadedGame,
  { index, seat, played, best, mistake }: Reviewed,
  language: Language,
) {
  const advice = ({ move, value, exact, verdict, reason }: Reviewed['best']): object => ({
    move: loaded.game.formatMove(move),
    value,
    exact,
    verdict: verdict[language],
    reason: reason && inPack(loaded, reason)[language],
  });
  return {
    number: index + 1,
    seat: seat + 1,
    played: advice(played),
    best: advice(best),
    mistake: mistake?.[language],
  };
}
