// What one seat knows of the deal.

import { bit, DECK, PUSH } from './cards.as';
import { bestMeldPoints } from './melds.as';
import { Position } from './position.as';
import { predictionFor } from './prediction-features.as';
import { compareMelds, contract, meldScores, meldsIn, predictions } from './table.as';

export const UNKNOWN: i32 = -1;

export let viewer: i32 = 0;
export let ownHand: u64 = 0;

/** The cards played so far, with the position that each was played in. */
export let turns: i32 = 0;
export const history = new StaticArray<i32>(36);
export const before = new StaticArray<Position>(37);
for (let turn = 0; turn < before.length; turn++) before[turn] = new Position();

/** By seat. */
export const played = new StaticArray<u64>(4);
const announced = new StaticArray<i32>(4);
export const predicted = new StaticArray<i32>(4);
/** By team, once the melds have been shown. */
const scoredMelds = new StaticArray<i32>(2);

/** Starts from a seat's hand as it is now. Call `setCalls` first. */
export function beginEvidence(seat: i32, hand: u64): void {
  viewer = seat;
  ownHand = hand;
  turns = 0;
  for (let other = 0; other < 4; other++) {
    played[other] = 0;
    announced[other] = predicted[other] = scoredMelds[other & 1] = UNKNOWN;
  }
  if (contract === PUSH) return;
  before[0].start(played);
  before[0].live = DECK;
  before[0].takers = 0;
}

export function observeCard(card: i32): void {
  played[before[turns].seat] |= bit(card);
  history[turns++] = card;
  before[turns].copy(before[turns - 1]);
  before[turns].play(card);
}

export function observeAnnouncement(seat: i32, points: i32): void {
  announced[seat] = points;
}

export function observePrediction(seat: i32, points: i32): void {
  predicted[seat] = points;
}

/** Sets a seat's prediction: the real one if it is known, or else the network's for this hand. */
export function assumePrediction(seat: i32, hand: u64): void {
  predictions[seat] = predicted[seat] === UNKNOWN ? predictionFor(hand, seat) : predicted[seat];
}

export function observeMeldScore(team: i32, points: i32): void {
  scoredMelds[team] = points;
}

/** In how many ways a deal contradicts what was announced and shown. */
export function meldFaults(dealt: StaticArray<u64>): i32 {
  let faults = 0;
  for (let seat = 0; seat < 4; seat++) {
    const said = announced[seat];
    if (said !== UNKNOWN && said !== bestMeldPoints(meldsIn(dealt[seat]))) faults++;
  }
  if (scoredMelds[0] === UNKNOWN) return faults;
  compareMelds(dealt);
  return faults + <i32>(meldScores[0] !== scoredMelds[0]) + <i32>(meldScores[1] !== scoredMelds[1]);
}
