// What one seat knows of the deal, and how well a guess at another hand explains that seat's play.

import { rateCalls } from './call-features.as';
import { rateCards } from './card-features.as';
import { bit, DECK, PUSH } from './cards.as';
import { COIFFEUR, DIFFERENZLER } from './form.as';
import { bestMeldPoints } from './melds.as';
import { moves, options, POINT, ratings } from './network.as';
import { Position } from './position.as';
import { predictionFor } from './prediction-features.as';
import { asked, passes, rateRows } from './rows.as';
import {
  call,
  compareMelds,
  contract,
  declarer,
  forehand,
  meanMultiplier,
  meldScores,
  meldsIn,
  predictions,
  pushed,
} from './table.as';

export const UNKNOWN: i32 = -1;

export let viewer: i32 = 0;
export let ownHand: u64 = 0;

/** The cards played so far, with the position that each was played in. */
export let turns: i32 = 0;
export const history = new StaticArray<i32>(36);
const before = new StaticArray<Position>(37);
for (let turn = 0; turn < before.length; turn++) before[turn] = new Position();

/** By seat. */
export const played = new StaticArray<u64>(4);
const announced = new StaticArray<i32>(4);
const predicted = new StaticArray<i32>(4);
/** By team, once the melds have been shown. */
const scoredMelds = new StaticArray<i32>(2);

/** Starts from a seat's hand as it is now. Call `setCalls` first. */
export function beginEvidence(seat: i32, hand: u64): void {
  viewer = seat;
  ownHand = hand;
  turns = 0;
  knownHands.fill(0);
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

/** Has a seat pursue the prediction that it is known to have made, or else that of its hand. */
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

/** Anybody may play any move this often, so that one odd card does not rule out the true deal. */
const WHIMS: f64 = 0.05;

const STEPS_A_UNIT: i32 = 32;
/** exp(-x), in steps. */
const decay = new StaticArray<f32>(8 * STEPS_A_UNIT);
for (let step = 0; step < decay.length; step++)
  decay[step] = Mathf.exp(-(<f32>step) / <f32>STEPS_A_UNIT);

let cardSlack: f64 = 0;
let callSlack: f64 = 0;

/** A move that the network rates lower by this many points is taken to be e times rarer. */
export function setSlack(forCards: f64, forCalls: f64): void {
  cardSlack = forCards;
  callSlack = forCalls;
}

/** The chance that a player makes `move` in the decision just rated. */
function chanceOf(move: i32, best: i32, slack: f64): f64 {
  const steps = <f32>(<f64>STEPS_A_UNIT / (slack * <f64>POINT));
  let total: f32 = 0;
  let share: f32 = 0;
  for (let option = 0; option < options; option++) {
    const weight =
      decay[min(<i32>(<f32>(ratings[best] - ratings[option]) * steps), decay.length - 1)];
    total += weight;
    share = select<f32>(weight, share, moves[option] === move);
  }
  return (1.0 - WHIMS) * <f64>(share / total) + WHIMS / <f64>options;
}

function chanceOfCalls(seat: i32, hand: u64): f64 {
  let chance = 1.0;
  const slack = callSlack * meanMultiplier;
  if (seat === forehand && pushed) chance *= chanceOf(PUSH, rateCalls(hand, false), slack);
  if (seat === declarer()) chance *= chanceOf(contract, rateCalls(hand, pushed), slack);
  return chance;
}

function chanceOfRows(seat: i32, hand: u64): f64 {
  let chance = 1.0;
  const answers = passes + <i32>(call !== PUSH);
  for (let turn = 0; turn < answers; turn++) {
    if (asked[turn] !== seat) continue;
    chance *= chanceOf(turn < passes ? PUSH : call, rateRows(hand, turn), callSlack);
  }
  return chance;
}

/** Up to a factor, which is the same for every hand. */
function chanceOfPrediction(seat: i32, hand: u64): f64 {
  assumePrediction(seat, hand);
  if (predicted[seat] === UNKNOWN) return 1;
  const off = <f64>abs(predicted[seat] - predictionFor(hand, seat));
  return <f64>decay[min(<i32>((off * <f64>STEPS_A_UNIT) / callSlack), decay.length - 1)];
}

// A walk meets the same hands again and again, above all late in a round, so it keeps their chances.
const CACHE_BITS: i32 = 13;
const knownHands = new StaticArray<u64>(1 << CACHE_BITS);
const knownChances = new StaticArray<f64>(1 << CACHE_BITS);

/** The chance that a seat which was dealt `hand` would have called and played as it did. */
export function likelihood(seat: i32, hand: u64): f64 {
  if (cardSlack === 0 || seat === viewer) return 1;
  const key = hand | ((<u64>(seat + 1)) << 60);
  const slot = <i32>(((key ^ (key >> 23)) * 0x9e37_79b9_7f4a_7c15) >> (64 - CACHE_BITS));
  if (knownHands[slot] !== key) {
    knownHands[slot] = key;
    knownChances[slot] = chanceOfMoves(seat, hand);
  }
  return knownChances[slot];
}

function chanceOfMoves(seat: i32, hand: u64): f64 {
  let chance = DIFFERENZLER
    ? chanceOfPrediction(seat, hand)
    : COIFFEUR
      ? chanceOfRows(seat, hand)
      : chanceOfCalls(seat, hand);
  for (let turn = 0; turn < turns; turn++) {
    const position = before[turn];
    if (position.seat !== seat) continue;
    const held = hand & position.live;
    const cards = position.legalIn(held) | bit(history[turn]);
    if (cards & (cards - 1)) {
      chance *= chanceOf(history[turn], rateCards(position, held, cards), cardSlack);
    }
  }
  return chance;
}
