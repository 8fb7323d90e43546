import { itemAt } from './errors.ts';
import type { Fact } from './figures.ts';
import type { Prompt, Seat } from './game.ts';
import { type Match, statesOf } from './match.ts';
import { randomFrom } from './random.ts';
import { compose, labelled, type Text } from './text.ts';

/** What a coach thinks of one legal move. */
export interface Advice<Move> {
  readonly move: Move;
  /** In the game's own unit, for the seat to move: more is better. */
  readonly value: number;
  /** False for an estimate. */
  readonly exact: boolean;
  /** The value in words, such as "wins in 7". */
  readonly verdict: Text;
  /** What sets the move apart from the others, if anything does. */
  readonly reason?: Text | undefined;
  /** @internal The best move's reason, when it is held against this very move. */
  readonly rebuttal?: Text | undefined;
  /** @internal The value in a few characters, to put on the move, and what such figures are. */
  readonly figure?: { readonly value: Text; readonly legend: Text };
  /** How the seat stands after the move, from -1 (lost) to 1 (won), for plots. */
  readonly standing: number;
}

/** What a coach is asked with. */
export interface CoachPrompt<Move> extends Prompt<Move> {
  /** The answer must not depend on the clock or on earlier questions. A review asks in this way. */
  readonly repeatable?: boolean;
}

/** A coach sees what the player sees, so it never judges by hidden cards. */
export interface Coach<View, Move> {
  /** Every legal move, best first. */
  advise(view: View, prompt: CoachPrompt<Move>): Promise<readonly Advice<Move>[]>;
  /** What `played` threw away, if it counts as a mistake beside `best`. */
  mistake(played: Advice<Move>, best: Advice<Move>): Text | undefined;
  /** @internal Marks what only the whole game shows, once each move has been judged alone. */
  conclude?(reviewed: readonly ReviewedMove<Move>[]): ReviewedMove<Move>[];
  /** @internal What a good player would remember in the seat to move. `names` are the seats'. */
  recall?(view: View, prompt: Prompt<Move>, names: readonly Text[]): Promise<readonly Fact[]>;
}

/** The best move, with the reason that tells it from `other`. */
export function heldAgainst<Move>(best: Advice<Move>, other: Advice<Move>): Advice<Move> {
  return other.rebuttal ? { ...best, reason: other.rebuttal } : best;
}

/** "Column 4: wins in 7 (blocks a threat)": how every front end words a piece of advice. */
export function adviceText(name: Text, { verdict, reason }: Advice<unknown>): Text {
  const line = labelled(name, verdict);
  return reason ? compose((language) => `${line[language]} (${reason[language]})`) : line;
}

/** One move of a match, beside the one that the coach would have made. */
export interface ReviewedMove<Move> {
  /** The move's place in the match, from 0. */
  readonly index: number;
  readonly seat: Seat;
  readonly played: Advice<Move>;
  readonly best: Advice<Move>;
  readonly mistake: Text | undefined;
  /** @internal All that the coach said of the position. */
  readonly advice: readonly Advice<Move>[];
}

/** Sorts reviewed moves by how much they cost, the highest cost first. */
export function costliestFirst(a: ReviewedMove<unknown>, b: ReviewedMove<unknown>): number {
  return b.best.value - b.played.value - (a.best.value - a.played.value);
}

/** What `review` takes beside the match and the coach. */
export interface ReviewSettings {
  readonly seed?: number | undefined;
  readonly signal?: AbortSignal | undefined;
  readonly onProgress?: (done: number, total: number) => void | Promise<void>;
  /** Narrows the review to some moves, by their place in the match and their seat. */
  readonly only?: (index: number, seat: Seat) => boolean;
  /** @internal Hears of each move as soon as it is judged, the last move first. */
  readonly onJudged?: (move: ReviewedMove<unknown>) => void;
}

/** Judges the moves of a match, finished or not, in the order of play. Set-up moves are left out. */
export async function review<O, S, M, V>(
  match: Match<O, S, M, V>,
  coach: Coach<NoInfer<V>, NoInfer<M>>,
  settings: ReviewSettings = {},
): Promise<ReviewedMove<M>[]> {
  const { seed, signal, onProgress, only, onJudged } = settings;
  const { game, moves, setupMoves = 0 } = match;
  const states = statesOf(match);
  const random = randomFrom(seed);
  const reviewed: ReviewedMove<M>[] = [];
  // Backwards, because the last moves are the quickest to judge and usually decide the game.
  for (let index = moves.length - 1; index >= setupMoves; index--) {
    signal?.throwIfAborted();
    const state = itemAt(states, index);
    const seat = game.turn(state);
    if (typeof seat === 'number' && (only?.(index, seat) ?? true)) {
      const prompt = { moves: game.moves(state), random, signal, repeatable: true };
      const advice = await coach.advise(game.view(state, seat), prompt);
      const written = game.formatMove(itemAt(moves, index));
      const played = advice.find(({ move }) => game.formatMove(move) === written);
      const [best] = advice;
      if (played && best) {
        const mistake = coach.mistake(played, best);
        const move = { index, seat, played, best: heldAgainst(best, played), mistake, advice };
        reviewed.push(move);
        onJudged?.(move);
      }
    }
    await onProgress?.(moves.length - index, moves.length - setupMoves);
  }
  reviewed.reverse();
  return coach.conclude?.(reviewed) ?? reviewed;
}
