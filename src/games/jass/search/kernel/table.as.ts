// What stays the same while the cards of a round are played: house rules, score and contract.

import { GUSCHTI, PUSH, SLALOM } from './cards.as';
import { bestMeld, meldsOf, meldTotal } from './melds.as';

export const NO_TARGET: i32 = 1 << 20;

export let melds: bool = false;
export let oldScale: bool = false;
export let sharedMelds: bool = false;
export let meldsFirst: bool = true;
export let matchBonus: i32 = 0;

export let forehand: i32 = 0;
export let pushed: bool = false;
/** For Slalom and Guschti, the way of the first trick, by which the cards count. */
export let contract: i32 = 0;
/** The contract as it was named. */
export let call: i32 = 0;
/** A bit for each trick that runs the other way. */
export let turning: i32 = 0;

// These are used only in Differenzler.
export let seats: i32 = 4;
export let exactBonus: i32 = 0;
/** By seat, in the current deal. */
export const predictions = new StaticArray<i32>(4);
/** By seat, its differences in the earlier rounds. */
export const totals = new StaticArray<i32>(4);
/** The standard deviation of the change that later rounds make to the gap between two totals. */
export let totalsSpread: f64 = 0;

/** By contract; 0 for one that the table does not play. */
export const multipliers: StaticArray<i32> = [1, 1, 1, 1, 1, 1];
export let meanMultiplier: f64 = 1;

/** By team, what it lacked to reach the target when the round began. */
export const lacking: StaticArray<i32> = [NO_TARGET, NO_TARGET];

/** By team, what the melds of the current deal score. */
export const meldScores: StaticArray<i32> = [0, 0];

export function setMeldRules(played: bool, old: bool, shared: bool, beforeTrick: bool): void {
  melds = played;
  oldScale = old;
  sharedMelds = shared;
  meldsFirst = beforeTrick;
}

export function setMatchBonus(points: i32): void {
  matchBonus = points;
}

export function setMultiplier(call: i32, multiplier: i32): void {
  multipliers[call] = multiplier;
  let total = 0;
  let played = 0;
  for (let other = 0; other < PUSH; other++) {
    total += multipliers[other];
    played += <i32>(multipliers[other] > 0);
  }
  meanMultiplier = <f64>total / <f64>played;
}

export function setLacking(even: i32, odd: i32): void {
  lacking[0] = even;
  lacking[1] = odd;
}

export function setCalls(firstSeat: i32, afterPush: bool, called: i32): void {
  forehand = firstSeat;
  pushed = afterPush;
  call = called;
  contract = called & (SLALOM - 1);
  turning = called & SLALOM ? 0b0_1010_1010 : called & GUSCHTI ? 0b1_1110_0000 : 0;
}

export function setSoloRules(players: i32, bonus: i32): void {
  seats = players;
  exactBonus = bonus;
}

export function setTotal(seat: i32, total: i32): void {
  totals[seat] = total;
}

export function setTotalsSpread(spread: f64): void {
  totalsSpread = spread;
}

export function declarer(): i32 {
  return forehand ^ ((<i32>pushed) << 1);
}

export function meldsIn(hand: u64): i32 {
  return melds ? meldsOf(hand, contract, oldScale) : 0;
}

/** Settles `meldScores`: the team with the best single meld scores all of its melds. */
export function compareMelds(dealt: StaticArray<u64>): void {
  let best = 0;
  let winners = 0;
  meldScores[0] = meldScores[1] = 0;
  for (let turn = 0; melds && turn < 4; turn++) {
    const seat = (forehand + turn) & 3;
    const found = meldsIn(dealt[seat]);
    meldScores[seat & 1] += meldTotal(found);
    if (bestMeld(found) > best) winners = 1 << (seat & 1);
    else if (bestMeld(found) === best && sharedMelds) winners |= 1 << (seat & 1);
    best = max(best, bestMeld(found));
  }
  if (!(winners & 1)) meldScores[0] = 0;
  if (!(winners & 2)) meldScores[1] = 0;
}
