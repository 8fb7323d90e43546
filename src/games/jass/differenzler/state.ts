import type { Card, Suit } from '../../../cards/card.ts';
import type { Pile } from '../../../cards/pile.ts';
import type { Shuffle } from '../../../cards/shuffle-move.ts';
import type { Seat } from '../../../core/game.ts';
import { type AllHands, type OwnHand, seatToPlay, type TrickRound } from '../round.ts';
import { seatAfter, type UnderTrump } from '../tricks.ts';
import type { DifferenzlerOptions } from './options.ts';

export type Prediction = `predict ${number}`;
/** A card or a prediction; or chance's shuffle or trump suit. */
export type DifferenzlerMove = Card | Prediction | Shuffle | `trump ${Suit}`;

/** Differenzler's one change to the legal cards. */
export const UNDER_TRUMP: UnderTrump = 'when-void';

export function predict(points: number): Prediction {
  return `predict ${points}`;
}

/** The points that a move predicts; nothing for any other move. */
export function predictedBy(move: unknown): number | undefined {
  const points = typeof move === 'string' ? Number(move.slice('predict '.length)) : Number.NaN;
  return move === predict(points) ? points : undefined;
}

/** A round. In a view, it lacks the predictions that are still secret. */
export interface DifferenzlerRound extends TrickRound {
  /** The trump suit. */
  readonly contract: Suit | undefined;
  /** By seat: `null` until it is made, and `secret` while another seat's is hidden. */
  readonly predictions: readonly (number | 'secret' | null)[];
  /** By seat, its points so far. */
  readonly taken: readonly number[];
}

/** A round that has ended, with all predictions and hands. */
export interface PastDifferenzlerRound extends DifferenzlerRound {
  readonly contract: Suit;
  readonly predictions: readonly number[];
  /** By seat, what the round added to its total. */
  readonly differences: readonly number[];
  readonly dealt: readonly Pile[];
}

interface PublicState {
  readonly options: DifferenzlerOptions;
  /**
   * Between two rounds the phase is `dealing`, and `round` is still the one just played. In
   * `drawing`, the trump suit is drawn at random.
   */
  readonly phase: 'dealing' | 'drawing' | 'predicting' | 'playing' | 'over';
  /** By seat, the total of the finished rounds. */
  readonly differences: readonly number[];
  readonly round: DifferenzlerRound;
  readonly history: readonly PastDifferenzlerRound[];
}

/** What everyone sees, plus all hands and predictions. */
export interface DifferenzlerState extends PublicState, AllHands {}

/** What everyone sees, plus the seat's own hand and prediction. */
export interface DifferenzlerView extends PublicState, OwnHand {}

/** A seat's prediction, if it is made and can be seen. */
export function predictionOf({ predictions }: DifferenzlerRound, seat: Seat): number | undefined {
  const prediction = predictions[seat];
  return typeof prediction === 'number' ? prediction : undefined;
}

/** The seat that must predict or play next, if it is a seat's turn at all. */
export function seatToMove({ options, phase, round }: PublicState): Seat | undefined {
  if (phase === 'playing') return seatToPlay(round, options.players);
  if (phase !== 'predicting') return undefined;
  const made = round.predictions.filter((prediction) => prediction !== null);
  return seatAfter(round.forehand, made.length, options.players);
}
