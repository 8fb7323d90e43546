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
import type { Match } from '../../core/match.ts';
import { type Text, text } from '../../core/text.ts';
import { playerName } from '../../core/words.ts';
import { gameNamed, isReviewed } from '../../games/catalog.ts';
import type { Description } from '../../games/description.ts';
import { engines } from '../../node/engines.ts';
import type { ReviewRequest } from '../games/terminal-game.ts';
import { print, printJson, warn } from '../io/output.ts';
import { plotStandings } from '../io/plot.ts';
import { withProgress } from '../io/progress.ts';
import { factLines } from '../io/report.ts';
import { Leave } from '../io/stopping.ts';

/** The status that a shell gives a command ended by Ctrl-C. */
const INTERRUPTED = 130;

const words = {
  reviewing: text(
    'Reviewing the game. Press Ctrl-C to stop.',
    'Bilan en cours. Ctrl-C pour arrêter.',
    'Die Auswertung läuft. Ctrl-C hält sie an.',
  ),
  stopped: text(
    'The review was stopped before its end.',
    'Le bilan a été arrêté avant la fin.',
    'Die Auswertung wurde vor dem Ende angehalten.',
  ),
  reviewedFrom: (number: number): Text =>
    text(
      `Only the moves from move ${number} on were reviewed.`,
      `Seuls les coups à partir du coup ${number} ont été examinés.`,
      `Nur die Züge ab Zug ${number} wurden ausgewertet.`,
    ),
  nothingJudged: text(
    'There is no decision to review yet.',
    "Il n'y a pas encore de décision à examiner.",
    'Noch gibt es keine Entscheidung zum Auswerten.',
  ),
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

/** What a review says about the whole game, both for `--json` and in words. */
interface Summary {
  readonly json: object;
  readonly facts: readonly Fact[];
}

/** The seats that a review judges unless one is asked for. */
export function usualSeats(description: Description, { players }: Match): Seat[] {
  return [...players.keys()].filter((seat) => isReviewed(description, players, seat));
}

/** Runs a part of a review under a progress bar. On Ctrl-C it says so and ends the command. */
export async function withReviewProgress<Result>(
  { seed, language }: ReviewRequest,
  work: (settings: ReviewSettings) => Promise<Result>,
): Promise<Result> {
  const done = await withProgress(async ({ signal, show }) => {
    try {
      return { result: await work({ seed, signal, onProgress: show }) };
    } catch (error) {
      if (signal.aborted) return undefined;
      throw error;
    }
  });
  if (done) return done.result;
  warn(words.stopped[language]);
  process.exitCode = INTERRUPTED;
  throw new Leave();
}

/**
 * Has the game's coach judge every move of the seats under review. If the person stops it, the
 * mistakes found so far are printed with `line`.
 */
export async function judgeMoves<State, Move, View>(
  request: ReviewRequest<State, Move, View>,
  line?: (advice: Advice<Move>) => Text,
): Promise<ReviewedMove<Move>[]> {
  const { match, seats, json, language } = request;
  const coach = (await engines.coach(gameNamed(match.game.name))) as Coach<View, Move>;
  const only = (_index: number, seat: Seat): boolean => seats.includes(seat);
  const soFar: ReviewedMove<Move>[] = [];
  const onJudged = (move: unknown): unknown => soFar.unshift(move as ReviewedMove<Move>);
  if (process.stderr.isTTY) warn(words.reviewing[language]);
  try {
    return await withReviewProgress(request, (settings) =>
      review(match, coach, { ...settings, only, onJudged }),
    );
  } catch (error) {
    // JSON is never printed in part, since a script would take that for the whole review.
    if (error instanceof Leave && soFar[0] && line && !json) {
      print(
        words.reviewedFrom(soFar[0].index + 1)[language],
        ...mistakeLines(request, soFar, line),
      );
    }
    throw error;
  }
}

function mistakeLines<Move>(
  { match, language }: ReviewRequest,
  reviewed: readonly ReviewedMove<Move>[],
  line: (advice: Advice<Move>) => Text,
): string[] {
  return reviewed.flatMap(({ index, seat, played, best, mistake }) => {
    if (!mistake) return [];
    return [
      words.mistake(index + 1, playerName(match.players, seat), mistake)[language],
      `  ${words.played[language]} ${line(played)[language]}`,
      `  ${words.better[language]} ${line(best)[language]}`,
    ];
  });
}

/** Prints the mistakes in the order of play, the summary and a plot, or all of it as JSON. */
export function printReview<Move>(
  request: ReviewRequest,
  reviewed: readonly ReviewedMove<Move>[],
  line: (advice: Advice<Move>) => Text,
  summary: Summary,
): void {
  const { match, seats, json, plain, language } = request;
  if (json) {
    printReviewJson(request, reviewed, summary.json);
    return;
  }
  const mistakes = mistakeLines(request, reviewed, line);
  if (mistakes.length > 0) print(...mistakes);
  else print((reviewed.length > 0 ? words.flawless : words.nothingJudged)[language]);
  if (summary.facts.length > 0) print('', ...factLines(summary.facts, language));
  if (plain || reviewed.length === 0) return;
  print('', ...plotStandings(match, reviewed, language, seats.length === 1 ? seats[0] : undefined));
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
