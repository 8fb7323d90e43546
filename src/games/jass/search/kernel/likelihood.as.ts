// How well a deal explains the others' calls and cards.
//
// Nobody tells us how the others play, so the likelihood is a mixture over three styles of player.
// A seat whose cards fit a style is read closely, and one whose cards fit none is hardly read at all.
// The last few rounds, whose hands are known, show best which style a seat has.
// The numbers were fitted on games between Tapis's own players.

import { rateCalls } from './call-features.as';
import { rateCards } from './card-features.as';
import { bit, PUSH, size } from './cards.as';
import {
  assumePrediction,
  before,
  history,
  played,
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

// By style, its chance before any card is seen. A computer player mostly sits with others of its own
// level, whereas the coach may be asked about anybody.
const PLAYER_PRIORS: StaticArray<f64> = [0.85, 0.08, 0.07];
const COACH_PRIORS: StaticArray<f64> = [0.02, 0.03, 0.95];
/** The coach states its chances, so it reads cards with this many times a player's temperature. */
const COACH_CAUTION: f64 = 1.4;
/** By style, how often it plays any legal card, so that one odd card rules out no deal. */
const RANDOM_CARDS: StaticArray<f64> = [0.03, DIFFERENZLER ? 0.1 : 0.01, DIFFERENZLER ? 0.75 : 0.4];
const RANDOM_CALLS: StaticArray<f64> = [0.02, 0.02, 0.1];
/** A stranger's temperatures are this many times an expert's. */
const LOOSER_CARDS: f64 = 3.5;
const LOOSER_CALLS: f64 = 2.2;
/** The chance that all the others share one style, as three computers of one level do. */
const SAME_STYLE: f64 = 0.8;

let forCoach: bool = true;
let cardTemperature: f64 = 0;
let callTemperature: f64 = 0;

/** By style, the chance of the moves of the hand that is being weighed. */
const chances = new StaticArray<f64>(STYLES);
/** By seat and style, the chance that it would have played the earlier rounds' cards as it did. */
const pastChances = new StaticArray<f64>(4 * STYLES);

// A walk meets the same hands again and again, above all late in a round, so their chances are cached.
const CACHE_BITS: i32 = 13;
const cachedHands = new StaticArray<u64>(1 << CACHE_BITS);
const cachedChances = new StaticArray<f64>(STYLES << CACHE_BITS);

/** Says whether the coach or a computer player is asking. Call it before `setTemperatures`. */
export function setForCoach(isCoach: bool): void {
  forCoach = isCoach;
}

/**
 * Starts a new position, and forgets the earlier rounds. An expert is e times less likely to make a
 * move that the network rates lower by the temperature, in points. With 0 for cards, all deals are
 * equally likely.
 */
export function setTemperatures(forCards: f64, forCalls: f64): void {
  cardTemperature = forCoach ? COACH_CAUTION * forCards : forCards;
  callTemperature = forCalls;
  cachedHands.fill(0);
  pastChances.fill(1);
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

function weigh(style: i32, chance: f64, atRandom: StaticArray<f64>): void {
  chances[style] *= chance + atRandom[style] * (1.0 / <f64>options - chance);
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
  for (let style = 0; style < STYLES; style++) chances[style] *= chance;
}

function weighCards(seat: i32, hand: u64): void {
  for (let turn = 0; turn < turns; turn++) {
    const position = before[turn];
    if (position.seat !== seat) continue;
    const held = hand & position.live;
    const card = bit(history[turn]);
    const cards = position.legalIn(held) | card;
    if (cards === card) continue;
    const chosen = size(cards & (card - 1));
    const best = rateCards(position, held, cards);
    rateHabits(position, held);
    const habit = <f64>habitChances[chosen];
    const loose = networkChance(chosen, best, LOOSER_CARDS * cardTemperature);
    weigh(EXPERT, networkChance(chosen, best, cardTemperature), RANDOM_CARDS);
    weigh(CLUB_PLAYER, habit, RANDOM_CARDS);
    weigh(STRANGER, (habit + loose) / 2, RANDOM_CARDS);
  }
}

/** Learns the seats' styles from the evidence, which must be that of a whole round. */
export function weighPastRound(): void {
  for (let seat = 0; seat < seats; seat++) {
    chances.fill(1);
    if (DIFFERENZLER) assumePrediction(seat, played[seat]);
    weighCards(seat, played[seat]);
    for (let style = 0; style < STYLES; style++)
      pastChances[seat * STYLES + style] *= chances[style];
  }
}

/** Where the cache has the chances, by style, that a seat with `hand` would have moved as it did. */
function weighHand(seat: i32, hand: u64): i32 {
  const key = hand | ((<u64>(seat + 1)) << 60);
  const slot = <i32>(((key ^ (key >> 23)) * 0x9e37_79b9_7f4a_7c15) >> (64 - CACHE_BITS));
  const first = slot * STYLES;
  if (cachedHands[slot] === key) return first;
  cachedHands[slot] = key;
  for (let style = 0; style < STYLES; style++) chances[style] = pastChances[seat * STYLES + style];
  if (DIFFERENZLER) weighPrediction(seat, hand);
  else if (COIFFEUR) weighRows(seat, hand);
  else weighContract(seat, hand);
  weighCards(seat, hand);
  for (let style = 0; style < STYLES; style++) cachedChances[first + style] = chances[style];
  return first;
}

/** By style, the chance that the whole table has it and moves as it did. */
const together = new StaticArray<f64>(STYLES);

/** The chance that the others, dealt these hands, would have called and played as they did. */
export function likelihood(dealt: StaticArray<u64>): f64 {
  if (cardTemperature === 0) return 1;
  const priors = forCoach ? COACH_PRIORS : PLAYER_PRIORS;
  for (let style = 0; style < STYLES; style++) together[style] = SAME_STYLE * priors[style];
  let apart = 1.0 - SAME_STYLE;
  for (let seat = 0; seat < seats; seat++) {
    if (seat === viewer) continue;
    const first = weighHand(seat, dealt[seat]);
    let anyStyle = 0.0;
    for (let style = 0; style < STYLES; style++) {
      together[style] *= cachedChances[first + style];
      anyStyle += priors[style] * cachedChances[first + style];
    }
    apart *= anyStyle;
  }
  return apart + together[EXPERT] + together[CLUB_PLAYER] + together[STRANGER];
}
