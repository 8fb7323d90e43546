import { itemAt } from './errors.ts';
import type { Prompt, Seat } from './game.ts';
import { type Match, statesOf } from './match.ts';
import { randomFrom } from './random.ts';
import type { Text } from './text.ts';

/** What a coach thinks of one legal move. */
export interface Advice<Move> {
  readonly move: Move;
  /** In the game's own unit, for the seat to move: more is better. */
  readonly value: number;
  /** False for an estimate. */
  readonly exact: boolean;
  /** The value in words, such as "wins in 7". */
  readonly verdict: Text;
  /** The rule of thumb that speaks for the move, if one does. */
  readonly reason?: Text | undefined;
  /** How the seat stands after the move, from -1 (lost) to 1 (won), for plots. */
  readonly standing: number;
}

/** A coach sees what the player sees, so it never judges by hidden cards. */
export interface Coach<View, Move> {
  /** Every legal move, best first. */
  advise(view: View, prompt: Prompt<Move>): Promise<readonly Advice<Move>[]>;
  /** What `played` threw away, if it counts as a mistake beside `best`. */
  mistake(played: Advice<Move>, best: Advice<Move>): Text | undefined;
  /** @internal Marks what only the whole game shows, once each move has been judged alone. */
  conclude?(reviewed: readonly ReviewedMove<Move>[]): ReviewedMove<Move>[];
}

/** One move of a match, beside the one that the coach would have made. */
export interface ReviewedMove<Move> {
  /** The move's place in the match, from 0. */
  readonly index: number;
  readonly seat: Seat;
  readonly played: Advice<Move>;
  readonly best: Advice<Move>;
  readonly mistake: Text | undefined;
}

/** What `review` takes beside the match and the coach. */
export interface ReviewSettings {
  readonly seed?: number | undefined;
  readonly signal?: AbortSignal | undefined;
  readonly onProgress?: (done: number, total: number) => void | Promise<void>;
  /** Narrows the review to some moves, by their place in the match and their seat. */
  readonly only?: (index: number, seat: Seat) => boolean;
}

/** Judges the moves of a match, finished or not, in the order of play. */
export async function review<O, S, M, V>(
  match: Match<O, S, M, V>,
  coach: Coach<NoInfer<V>, NoInfer<M>>,
  { seed, signal, onProgress, only }: ReviewSettings = {},
): Promise<ReviewedMove<M>[]> {
  const { game, moves } = match;
  const states = statesOf(match);
  const random = randomFrom(seed);
  const reviewed: ReviewedMove<M>[] = [];
  // Backwards, because what a search learns about late positions speeds up the earlier ones.
  for (let index = moves.length - 1; index >= 0; index--) {
    signal?.throwIfAborted();
    const state = itemAt(states, index);
    const seat = game.turn(state);
    if (typeof seat === 'number' && (only?.(index, seat) ?? true)) {
      const prompt = { moves: game.moves(state), random, signal };
      const advice = await coach.advise(game.view(state, seat), prompt);
      const written = game.formatMove(itemAt(moves, index));
      const played = advice.find(({ move }) => game.formatMove(move) === written);
      const [best] = advice;
      if (played && best) {
        reviewed.push({ index, seat, played, best, mistake: coach.mistake(played, best) });
      }
    }
    await onProgress?.(moves.length - index, moves.length);
  }
  reviewed.reverse();
  return coach.conclude?.(reviewed) ?? reviewed;
}
