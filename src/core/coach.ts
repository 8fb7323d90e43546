import { itemAt } from './errors.ts';
import type { Fact } from './figures.ts';
import type { Prompt, Seat } from './game.ts';
import { type Match, statesOf } from './match.ts';
import { randomFrom } from './random.ts';
import { compose, labelled, type Text } from './text.ts';

/** What a coach thinks of one legal move. */
export interface Advice<Move> {
  readonly move: Move;
  /** The move's value to the seat that makes it, in the game's own unit. Higher is better. */
  readonly value: number;
  /** False for an estimate. */
  readonly exact: boolean;
  /** The value in words, such as "wins in 7". */
  readonly verdict: Text;
  /** What sets the move apart from the others, if anything does. */
  readonly reason?: Text | undefined;
  /** @internal Why the best move is better than this one. */
  readonly rebuttal?: Text | undefined;
  /** @internal A short form of the value to show on the move, and a legend that explains it. */
  readonly figure?: { readonly value: Text; readonly legend: Text };
  /** How the seat stands after the move, from -1 (lost) to 1 (won), for plots. */
  readonly standing: number;
}

/** The prompt that a coach is given. */
export interface CoachPrompt<Move> extends Prompt<Move> {
  /** If set, as in a review, the answer must not depend on the clock or on earlier questions. */
  readonly repeatable?: boolean;
}

/** A coach sees what the player sees, so it never judges by hidden cards. */
export interface Coach<View, Move> {
  /** Every legal move, best first. */
  advise(view: View, prompt: CoachPrompt<Move>): Promise<readonly Advice<Move>[]>;
  /** What `played` lost compared with `best`, if that is enough to count as a mistake. */
  mistake(played: Advice<Move>, best: Advice<Move>): Text | undefined;
  /** @internal Revises the review with what only the whole game shows, once every move is judged. */
  conclude?(reviewed: readonly ReviewedMove<Move>[]): ReviewedMove<Move>[];
  /** @internal What a good player in the seat to move would remember. */
  recall?(view: View, prompt: Prompt<Move>, names: readonly Text[]): Promise<readonly Fact[]>;
}

/** The best move, with the reason why it is better than `other`. */
export function heldAgainst<Move>(best: Advice<Move>, other: Advice<Move>): Advice<Move> {
  return other.rebuttal ? { ...best, reason: other.rebuttal } : best;
}

/** A piece of advice in words, such as "Column 4: wins in 7 (blocks a threat)". */
export function adviceText(name: Text, { verdict, reason }: Advice<unknown>): Text {
  const line = labelled(name, verdict);
  return reason ? compose((language) => `${line[language]} (${reason[language]})`) : line;
}

/** One move of a match, compared with the one that the coach would have made. */
export interface ReviewedMove<Move> {
  /** The move's index in the match, from 0. */
  readonly index: number;
  readonly seat: Seat;
  readonly played: Advice<Move>;
  readonly best: Advice<Move>;
  readonly mistake: Text | undefined;
  /** @internal The coach's ranking of all the legal moves. */
  readonly advice: readonly Advice<Move>[];
}

/** Sorts reviewed moves by how much they cost, the highest cost first. */
export function costliestFirst(a: ReviewedMove<unknown>, b: ReviewedMove<unknown>): number {
  return b.best.value - b.played.value - (a.best.value - a.played.value);
}

/** The optional settings of `review`. */
export interface ReviewSettings {
  readonly seed?: number | undefined;
  readonly signal?: AbortSignal | undefined;
  readonly onProgress?: (done: number, total: number) => void | Promise<void>;
  /** Narrows the review to some moves, by their index in the match and their seat. */
  readonly only?: (index: number, seat: Seat) => boolean;
  /** @internal Called with each move as soon as it is judged, starting with the last move. */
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
