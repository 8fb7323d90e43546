// The review of one round.

import {
  type Coach,
  costliestFirst,
  type ReviewedMove,
  type ReviewSettings,
  review,
} from '../../../core/coach.ts';
import { itemAt } from '../../../core/errors.ts';
import type { Seat } from '../../../core/game.ts';
import { type Match, statesOf } from '../../../core/match.ts';
import type { Text } from '../../../core/text.ts';
import type { TableState, TableView } from '../round.ts';

/** A decision that the coach calls a mistake, with what its player could see. */
export interface Mistake<Move = unknown, View = TableView> extends ReviewedMove<Move> {
  readonly mistake: Text;
  readonly view: View;
}

interface RoundReview<Move, View> {
  /** How many of the moves reviewed left a choice. */
  readonly decisions: number;
  /** Costliest first. */
  readonly mistakes: readonly Mistake<Move, View>[];
}

/** Judges the decisions of `seats` in a round, counted from 0, on what each knew at the time. */
export async function reviewRound<Options, State extends TableState, Move, View>(
  match: Match<Options, State, Move, View>,
  coach: Coach<NoInfer<View>, NoInfer<Move>>,
  round: number,
  seats: readonly Seat[],
  settings: ReviewSettings = {},
): Promise<RoundReview<Move, View>> {
  const { game } = match;
  const states = statesOf(match);
  const only = (index: number, seat: Seat): boolean => {
    const state = itemAt(states, index);
    return state.history.length === round && seats.includes(seat) && game.moves(state).length > 1;
  };
  const reviewed = await review(match, coach, { ...settings, only });
  const mistakes = reviewed.flatMap(({ mistake, ...it }) =>
    mistake ? [{ ...it, mistake, view: game.view(itemAt(states, it.index), it.seat) }] : [],
  );
  return { decisions: reviewed.length, mistakes: mistakes.sort(costliestFirst) };
}
