// How well a deal explains the others' calls and cards.
//
// Nobody tells us how the others play, so the likelihood is a mixture over three styles of player.
// A seat whose cards fit a style is read closely, and one whose cards fit none is hardly read at all.
// The numbers were fitted on games between Tapis's own players, as docs/jass.md describes.

import { rateCalls } from './call-features.as';
import { rateCards } from './card-features.as';
import { bit, PUSH, size } from './cards.as';
import {
  assumePrediction,
  before,
  history,
  predicted,
  turns,
  UNKNOWN,
  viewer,
} from './evidence.as';
import { COIFFEUR, DIFFERENZLER } from './form.as';
import { habitChances, rateHabits } from './habits.as';
import { decay, moves, options, POINT, ratings } from './network.as';
import { predictionFor } from './prediction-features.as';
import { asked, passes, rateRows } from './rows.as';
import { call, contract, declarer, forehand, meanMultiplier, pushed, seats } from './table.as';

/** Chooses much as the network does. */
const EXPERT: i32 = 0;
/** Plays its cards by rules of thumb. */
const CLUB_PLAYER: i32 = 1;
/** Follows either of them loosely, and often neither. */
const STRANGER: i32 = 2;
const STYLES: i32 = 3;

/** By style, its share of all players. */
const PRIORS: StaticArray<f64> = [0.15, 0.4, 0.45];
/** By style, how often it plays any legal card, so that one odd card rules out no deal. */
const RANDOM_CARDS: StaticArray<f64> = [0.02, 0.01, DIFFERENZLER ? 0.7 : 0.4];
const RANDOM_CALLS: StaticArray<f64> = [0.02, 0.02, 0.05];
/** A stranger's temperatures are this many times an expert's. */
const LOOSER_CARDS: f64 = 4.3;
const LOOSER_CALLS: f64 = 1.6;
/** The chance that all the others share one style, as three computers of one level do. */
const SAME_STYLE: f64 = 0.8;

let cardTemperature: f64 = 0;
let callTemperature: f64 = 0;

// A walk meets the same hands again and again, above all late in a round, so their chances are cached.
const CACHE_BITS: i32 = 13;
const cachedHands = new StaticArray<u64>(1 << CACHE_BITS);
const cachedChances = new StaticArray<f64>(STYLES << CACHE_BITS);

/**
 * Call it for each new position. An expert is e times less likely to make a move that the network
 * rates lower by the temperature, in points. With 0 for cards, all deals are equally likely.
 */
export function setTemperatures(forCards: f64, forCalls: f64): void {
  cardTemperature = forCards;
  callTemperature = forCalls;
  cachedHands.fill(0);
}

/** The softmax of the decision just rated, for one of its options. */
function networkChance(chosen: i32, best: i32, temperature: f64): f64 {
  const scale = <f32>(1.0 / (temperature * <f64>POINT));
  let total: f32 = 0;
  for (let option = 0; option < options; option++) {
    total += decay(<f32>(ratings[best] - ratings[option]) * scale);
  }
  return <f64>(decay(<f32>(ratings[best] - ratings[chosen]) * scale) / total);
}

/** Where the hand that is being weighed has its chances in the cache. */
let entry: i32 = 0;

function weigh(style: i32, chance: f64, atRandom: StaticArray<f64>): void {
  cachedChances[entry + style] *= chance + atRandom[style] * (1.0 / <f64>options - chance);
}

/** The habits know nothing of calls, so a club player is taken to call like an expert. */
function weighCall(made: i32, best: i32, temperature: f64): void {
  let chosen = 0;
  while (chosen < options - 1 && moves[chosen] !== made) chosen++;
  const chance = networkChance(chosen, best, temperature);
  weigh(EXPERT, chance, RANDOM_CALLS);
  weigh(CLUB_PLAYER, chance, RANDOM_CALLS);
  weigh(STRANGER, networkChance(chosen, best, LOOSER_CALLS * temperature), RANDOM_CALLS);
}

function weighContract(seat: i32, hand: u64): void {
  const temperature = callTemperature * meanMultiplier;
  if (seat === forehand && pushed) weighCall(PUSH, rateCalls(hand, false), temperature);
  if (seat === declarer() && contract !== PUSH) {
    weighCall(contract, rateCalls(hand, pushed), temperature);
  }
}

function weighRows(seat: i32, hand: u64): void {
  const answers = passes + <i32>(call !== PUSH);
  for (let turn = 0; turn < answers; turn++) {
    if (asked[turn] !== seat) continue;
    weighCall(turn < passes ? PUSH : call, rateRows(hand, turn), callTemperature);
  }
}

/** Up to a factor, which is the same for every hand and style. */
function weighPrediction(seat: i32, hand: u64): void {
  assumePrediction(seat, hand);
  if (predicted[seat] === UNKNOWN) return;
  const off = <f64>abs(predicted[seat] - predictionFor(hand, seat));
  const chance = <f64>decay(<f32>(off / callTemperature));
  for (let style = 0; style < STYLES; style++) cachedChances[entry + style] *= chance;
}

function weighCards(seat: i32, hand: u64): void {
  for (let turn = 0; turn < turns; turn++) {
    const position = before[turn];
    if (position.seat !== seat) continue;
    const held = hand & position.live;
    const played = bit(history[turn]);
    const cards = position.legalIn(held) | played;
    if (cards === played) continue;
    const chosen = size(cards & (played - 1));
    const best = rateCards(position, held, cards);
    rateHabits(position, held);
    const habit = <f64>habitChances[chosen];
    const loose = networkChance(chosen, best, LOOSER_CARDS * cardTemperature);
    weigh(EXPERT, networkChance(chosen, best, cardTemperature), RANDOM_CARDS);
    weigh(CLUB_PLAYER, habit, RANDOM_CARDS);
    weigh(STRANGER, (habit + loose) / 2, RANDOM_CARDS);
  }
}

/** Points `entry` at the chances, by style, that a seat with `hand` would have moved as it did. */
function weighHand(seat: i32, hand: u64): void {
  const key = hand | ((<u64>(seat + 1)) << 60);
  const slot = <i32>(((key ^ (key >> 23)) * 0x9e37_79b9_7f4a_7c15) >> (64 - CACHE_BITS));
  entry = slot * STYLES;
  if (cachedHands[slot] === key) return;
  cachedHands[slot] = key;
  for (let style = 0; style < STYLES; style++) cachedChances[entry + style] = 1;
  if (DIFFERENZLER) weighPrediction(seat, hand);
  else if (COIFFEUR) weighRows(seat, hand);
  else weighContract(seat, hand);
  weighCards(seat, hand);
}

/** By style, the chance that the whole table has it and moves as it did. */
const together = new StaticArray<f64>(STYLES);

/** The chance that the others, dealt these hands, would have called and played as they did. */
export function likelihood(dealt: StaticArray<u64>): f64 {
  if (cardTemperature === 0) return 1;
  for (let style = 0; style < STYLES; style++) together[style] = SAME_STYLE * PRIORS[style];
  let apart = 1.0 - SAME_STYLE;
  for (let seat = 0; seat < seats; seat++) {
    if (seat === viewer) continue;
    weighHand(seat, dealt[seat]);
    let anyStyle = 0.0;
    for (let style = 0; style < STYLES; style++) {
      together[style] *= cachedChances[entry + style];
      anyStyle += PRIORS[style] * cachedChances[entry + style];
    }
    apart *= anyStyle;
  }
  return apart + together[EXPERT] + together[CLUB_PLAYER] + together[STRANGER];
}
