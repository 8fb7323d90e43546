import type { ComponentType } from 'preact';
import type { Advice, ReviewedMove } from '../../core/coach.ts';
import type { Match } from '../../core/match.ts';
import type { Text } from '../../core/text.ts';

/** A judged move, with all that the coach said of the position before it. */
export interface Judged<Move = unknown> extends ReviewedMove<Move> {
  readonly advice: readonly Advice<Move>[];
}

export interface SummaryProps<Move> {
  readonly match: Match;
  readonly judged: readonly Judged<Move>[];
}

/** How a table fits hints and the review to its game. A game with a coach gets both without it. */
export interface Coaching<Move = unknown, View = unknown> {
  /** A move in words. By default, as a record writes it. */
  moveName?(move: Move): Text;
  /** Whether a position is one for the coach, in a hint as in the review. By default all are. */
  advises?(view: View, moves: readonly Move[]): boolean;
  /** The board draws its `advice` in full, so no list is laid over it. */
  readonly drawsAdvice?: boolean;
  /** The review then judges the computer too. Elsewhere a better move would give its hand away. */
  readonly nothingHidden?: boolean;
  /** Whether to offer the review before the end: between two rounds, say. */
  atBreak?(view: View): boolean;
  /** Where in the game a position lies, such as "Round 2, trick 5". By default, the move's number. */
  place?(view: View): Text;
  /** Lists the mistakes by what they cost, rather than in the order of play. */
  readonly costliestFirst?: boolean;
  /** What the review says of the whole game, under its plot. */
  readonly Summary?: ComponentType<SummaryProps<Move>>;
}
