// The melds of a hand, as one number: from the top, their total, then the best one's points, length,
// height and whether it is in trumps. So the lower part compares as the rules compare melds.

import { JACK, lowest, NINE, SUIT_BITS, UNDENUFE } from './cards.as';

const POINTS_SHIFT: i32 = 12;
const TOTAL_SHIFT: i32 = 21;
const ALL_SIXES: u64 = 0x0001_0001_0001_0001;

export function meldTotal(melds: i32): i32 {
  return melds >> TOTAL_SHIFT;
}

export function bestMeld(melds: i32): i32 {
  return melds & ((1 << TOTAL_SHIFT) - 1);
}

export function bestMeldPoints(melds: i32): i32 {
  return bestMeld(melds) >> POINTS_SHIFT;
}

function meld(points: i32, length: i32, rank: i32, trump: bool, contract: i32): i32 {
  const height = contract === UNDENUFE ? 8 - rank : rank;
  const order = (length << 8) | (height << 1) | <i32>trump;
  return (points << TOTAL_SHIFT) | (points << POINTS_SHIFT) | order;
}

function both(a: i32, b: i32): i32 {
  return ((meldTotal(a) + meldTotal(b)) << TOTAL_SHIFT) | max(bestMeld(a), bestMeld(b));
}

function runsOf(hand: u64, contract: i32, oldScale: bool): i32 {
  let melds = 0;
  for (let starts = hand & (hand >> 1) & (hand >> 2) & ~(hand << 1); starts; starts &= starts - 1) {
    const first = lowest(starts);
    const length = lowest(~(hand >> first));
    const modern = length === 3 ? 20 : 50 * (length - 3);
    const points = oldScale ? min(modern, 100) : modern;
    melds = both(melds, meld(points, length, first & 15, first >> 4 === contract, contract));
  }
  return melds;
}

/** `fours` has a bit for each rank that the hand holds four times. */
function withFours(hand: u64, fours: u64, contract: i32, oldScale: bool): i32 {
  if (!fours) return runsOf(hand, contract, oldScale);
  const rank = lowest(fours);
  const others = fours & (fours - 1);
  const four = meld(rank === JACK ? 200 : rank === NINE ? 150 : 100, 4, rank, false, contract);
  if (!oldScale) return both(four, withFours(hand, others, contract, false));
  // On the old scale no card serves twice, so it can pay to give up four alike for a run.
  const kept = both(four, withFours(hand & ~(ALL_SIXES << rank), others, contract, true));
  const dropped = withFours(hand, others, contract, true);
  return meldTotal(dropped) > meldTotal(kept) ? dropped : kept;
}

export function meldsOf(hand: u64, contract: i32, oldScale: bool): i32 {
  const fours = hand & (hand >> 16) & (hand >> 32) & (hand >> 48) & SUIT_BITS;
  return withFours(hand, oldScale ? (fours >> NINE) << NINE : fours, contract, oldScale);
}
