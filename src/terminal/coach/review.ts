// The parts from which a game composes its review in the terminal.

import {
  type Advice,
  type Coach,
  type ReviewedMove,
  type ReviewSettings,
  review,
} from '../../core/coach.ts';
import type { Fact } from '../../core/figures.ts';
import type { Seat } from '../../core/game.ts';
import { type Text, text } from '../../core/text.ts';
import { playerName } from '../../core/words.ts';
import { gameNamed } from '../../games/catalog.ts';
import { engines } from '../../node/engines.ts';
import type { ReviewRequest } from '../games/terminal-game.ts';
import { print, printJson } from '../io/output.ts';
import { plotStandings } from '../io/plot.ts';
import { withProgress } from '../io/progress.ts';
import { factLines } from '../io/report.ts';
import { Leave } from '../io/stopping.ts';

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

/** What a review says about the whole game, for `--json` and in words. */
interface Summary {
  readonly json: object;
  readonly facts: readonly Fact[];
}

/** Runs a part of a review under a progress bar. Ctrl-C leaves the command. */
export function withReviewProgress<Result>(
  { seed }: ReviewRequest,
  work: (settings: ReviewSettings) => Promise<Result>,
): Promise<Result> {
  return withProgress(({ signal, show }) =>
    work({ seed, signal, onProgress: show }).catch((error: unknown) => {
      throw signal.aborted ? new Leave() : error;
    }),
  );
}

/** Has the game's coach judge every move of the seats under review. */
export async function judgeMoves<State, Move, View>(
  request: ReviewRequest<State, Move, View>,
): Promise<ReviewedMove<Move>[]> {
  const { match, seats } = request;
  const coach = (await engines.coach(gameNamed(match.game.name))) as Coach<View, Move>;
  const only = (_index: number, seat: Seat): boolean => seats.includes(seat);
  return withReviewProgress(request, (settings) => review(match, coach, { ...settings, only }));
}

/** Prints the mistakes in the order of play, the summary and a plot, or all of it as JSON. */
export function printReview<Move>(
  request: ReviewRequest,
  reviewed: readonly ReviewedMove<Move>[],
  line: (advice: Advice<Move>) => Text,
  summary: Summary,
): void {
  const { match, json, plain, language } = request;
  if (json) {
    printReviewJson(request, reviewed, summary.json);
    return;
  }
  const mistakes = reviewed.flatMap(({ index, seat, played, best, mistake }) => {
    if (!mistake) return [];
    return [
      words.mistake(index + 1, playerName(match.players, seat), mistake)[language],
      `  ${words.played[language]} ${line(played)[language]}`,
      `  ${words.better[language]} ${line(best)[language]}`,
    ];
  });
  print(...(mistakes.length > 0 ? mistakes : [words.flawless[language]]));
  print('', ...factLines(summary.facts, language));
  if (!plain && reviewed.length > 0) print('', ...plotStandings(match, reviewed, language));
}

/** Prints every judged move. `summary` has the game's own keys. */
export function printReviewJson(
  { match: { game }, language }: ReviewRequest,
  reviewed: readonly ReviewedMove<unknown>[],
  summary: object = {},
): void {
  const adviceJson = ({ move, value, exact, verdict, reason }: Advice<unknown>): object => ({
    move: game.formatMove(move),
    value,
    exact,
    verdict: verdict[language],
    reason: reason?.[language],
  });
  printJson({
    game: game.name,
    mistakes: reviewed.filter(({ mistake }) => mistake).length,
    ...summary,
    moves: reviewed.map(({ index, seat, played, best, mistake }) => ({
      number: index + 1,
      seat: seat + 1,
      played: adviceJson(played),
      best: adviceJson(best),
      mistake: mistake?.[language],
    })),
  });
}
