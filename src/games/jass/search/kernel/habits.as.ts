// A second model of how cards are chosen: the habits of someone who plays by rules of thumb.
//
// It is a multinomial logistic regression on the features that the network is given for each card,
// with one set of weights for each kind of turn. Only the sampler uses it, to read the others' cards.

import { rateCards } from './card-features.as';
import { beatersOf, suitCards } from './cards.as';
import { DIFFERENZLER } from './form.as';
import {
  CALL_ROW,
  counts,
  decay,
  MAX_OPTIONS,
  moves,
  options,
  SLOT_SIZE,
  selected,
} from './network.as';
import { Position } from './position.as';
import { declarer } from './table.as';

const KINDS_OF_TURN: i32 = 6;
/** From this many points on, a trick is worth fighting for. */
const RICH_TRICK: i32 = 8;

const weights = new StaticArray<f32>(KINDS_OF_TURN * CALL_ROW);

export function habitsAddress(): usize {
  return changetype<usize>(weights);
}

export function habitsBytes(): i32 {
  return weights.length * sizeof<f32>();
}

/**
 * 0 and 1 are leads by the side that chose the contract and by the other. In 2 and 3 an opponent
 * holds a poor or a rich trick. In 4 and 5 the partner holds it, safely or not.
 */
function kindOfTurn(position: Position, hand: u64): i32 {
  if (position.place === 0) return (position.seat ^ declarer()) & 1;
  if (DIFFERENZLER || (position.seat ^ position.topSeat) & 1) {
    return 2 + <i32>(position.trickPoints >= RICH_TRICK);
  }
  const rivals = position.live & ~hand & suitCards(position.topCard >> 4);
  return (
    4 + <i32>(position.place < 3 && (rivals & beatersOf(position.topCard, position.way())) !== 0)
  );
}

/** By option of the decision last rated, the chance that it is chosen out of habit. */
export const habitChances = new StaticArray<f32>(MAX_OPTIONS);

/** Fills `habitChances`. Call `rateCards` first, which selects the features. */
export function rateHabits(position: Position, hand: u64): void {
  const first = kindOfTurn(position, hand) * CALL_ROW;
  let best: f32 = -Infinity;
  for (let option = 0; option < options; option++) {
    let sum: f32 = 0;
    for (let at = option * SLOT_SIZE, end = at + counts[option]; at < end; at++) {
      sum += weights[first + selected[at]];
    }
    habitChances[option] = sum;
    best = max(best, sum);
  }
  let total: f32 = 0;
  for (let option = 0; option < options; option++) {
    habitChances[option] = decay(best - habitChances[option]);
    total += habitChances[option];
  }
  for (let option = 0; option < options; option++) habitChances[option] /= total;
}

/** One step of gradient descent towards playing `card`. */
export function learnHabit(position: Position, card: i32, rate: f32): void {
  const hand = position.hand(position.seat);
  rateCards(position, hand, position.legal());
  rateHabits(position, hand);
  const first = kindOfTurn(position, hand) * CALL_ROW;
  for (let option = 0; option < options; option++) {
    const step = rate * (<f32>(moves[option] === card) - habitChances[option]);
    for (let at = option * SLOT_SIZE, end = at + counts[option]; at < end; at++) {
      weights[first + selected[at]] += step;
    }
  }
}
