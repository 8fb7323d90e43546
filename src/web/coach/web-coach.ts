// How a game presents its coach in the web app, and the shared parts that it composes this from.

import type { Advice, ReviewedMove } from '../../core/coach.ts';
import type { Fact } from '../../core/figures.ts';
import type { GameRecord } from '../../core/record.ts';
import type { Text } from '../../core/text.ts';
import { adviceSentence, coachWords } from './words.ts';

export interface WebCoach<Move = unknown, View = unknown> {
  /** A piece of advice as a sentence that names its move. */
  sentence(advice: Advice<Move>): Text;
  /** Whether a position gets a hint, and whether a review judges the move made in it. */
  advises(view: View, moves: readonly Move[]): boolean;
  /** Whether to offer the review before the game is over, for example between two rounds. */
  offersReview(view: View): boolean;
  /** Whether a round is over in this view. The review shows one round at a time. */
  endsRound(view: View): boolean;
  /** Where in the game a move was made, such as "Round 2 · Trick 5". `index` counts from 0. */
  place(view: View, index: number): Text;
  /** Sorts the review's list of mistakes. */
  compareMistakes(a: ReviewedMove<Move>, b: ReviewedMove<Move>): number;
  /** What the review says about the whole game. */
  summarise(
    record: GameRecord,
    reviewed: readonly ReviewedMove<Move>[],
    signal: AbortSignal,
  ): Promise<readonly Fact[]>;
}

/** Advises on every move, and reviews the finished game as a whole, in the order of play. */
export function standardCoach<Move>(moveName: (move: Move) => Text): WebCoach<Move> {
  return {
    sentence: (advice) => adviceSentence(moveName(advice.move), advice),
    advises: () => true,
    offersReview: () => false,
    endsRound: () => false,
    place: (_view, index) => coachWords.move(index + 1),
    compareMistakes: (a, b) => a.index - b.index,
    summarise: async () => [],
  };
}
