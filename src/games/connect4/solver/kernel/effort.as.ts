// What a proof costs, as the logarithm in base 2 of the positions that it searches. The network is
// trained on these rules and the best-first search follows them, so their figures agree.

import { logSum } from './bits.as';

/** The cost of having the network look at a position's moves. */
const CHOOSING: f32 = 3;
/** Some of a position's moves cost more than expected, and those outweigh the cheaper ones. */
const SURCHARGE: f32 = 0.5;
/** Up to this cost the network's errors are small, and so is the surcharge. */
const FULL_SURCHARGE_FROM: f32 = 8;
/** Halving the chance that a move succeeds is as bad as so many doublings of its cost. */
const DOUBT: f32 = 6;

/** The cost of a proof that goes through one move. */
export function costOfOne(cost: f32): f32 {
  return logSum(cost, CHOOSING);
}

/** The cost of a proof that must answer every move, given the `logSum` of their costs. */
export function costOfAll(sum: f32): f32 {
  return sum + SURCHARGE * min<f32>(1, sum / FULL_SURCHARGE_FROM);
}

/** The move to try first is the one for which this is lowest. */
export function effort(cost: f32, odds: f32): f32 {
  return cost + DOUBT * logSum(0, -odds);
}
