// Looking back at the round that ended last.

import { type Coach, type ReviewedMove, type ReviewSettings, review } from '../../../core/coach.ts';
import { itemAt } from '../../../core/errors.ts';
import type { Seat } from '../../../core/game.ts';
import { statesOf } from '../../../core/match.ts';
import type { Text } from '../../../core/text.ts';
import { jass, singleRound } from '../schieber/rules.ts';
import type { JassMatch, JassMove, JassView } from '../schieber/state.ts';

/** A decision that the coach calls a mistake, with what its player could see. */
export interface Lesson extends ReviewedMove<JassMove> {
  readonly mistake: Text;
  readonly view: JassView;
}

export interface RoundReview {
  /** How many of the moves reviewed left a choice. */
  readonly decisions: number;
  /** Costliest first. */
  readonly lessons: readonly Lesson[];
}

/** Judges the decisions of `seats` in a round, counted from 0, on what each knew at the time. */
export async function reviewRound(
  match: JassMatch,
  coach: Coach<JassView, JassMove>,
  round: number,
  seats: readonly Seat[],
  settings: ReviewSettings = {},
): Promise<RoundReview> {
  const states = statesOf(match);
  const only = (index: number, seat: Seat): boolean => {
    const state = itemAt(states, index);
    return state.history.length === round && seats.includes(seat) && jass.moves(state).length > 1;
  };
  const reviewed = await review(match, coach, { ...settings, only });
  const cost = ({ best, played }: Lesson): number => best.value - played.value;
  const lessons = reviewed.flatMap(({ mistake, ...it }) =>
    mistake ? [{ ...it, mistake, view: jass.view(itemAt(states, it.index), it.seat) }] : [],
  );
  return { decisions: reviewed.length, lessons: lessons.sort((a, b) => cost(b) - cost(a)) };
}

/** A game of one round, with the same players, cards and forehand as a round that has ended. */
export function sameDeal({ options, players, state }: JassMatch, round: number): JassMatch {
  return singleRound(options, players, itemAt(state.history, round));
}
