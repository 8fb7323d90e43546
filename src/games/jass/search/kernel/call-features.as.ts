// What the network is told about a choice of contract. A change here needs new weights.

import { hasStoeck, holding, PUSH, SIDE, scaleOf, TRUMP, UNDENUFE } from './cards.as';
import { meldTotal } from './melds.as';
import {
  addOption,
  beginDecision,
  beginFeatures,
  endFeatures,
  feature,
  moves,
  options,
  POINT,
  rate,
  ratings,
} from './network.as';
import { meanMultiplier, melds, meldsIn, multipliers } from './table.as';

/** The rows below belong to the play of the cards. */
const FIRST_ROW: i32 = 1216;
/** The sixteen patterns of the four best cards, by the number of others from none to three. */
const SHAPES: i32 = 64;
/** A push is rated like a fifth scale, by the cards that help under any contract. */
const SCALES: i32 = 5;

function shape(ranked: i32): i32 {
  return (ranked >> 5) * 4 + min(popcnt(ranked & 31), 3);
}

function helpers(hand: u64, suit: i32): i32 {
  const natural = holding(hand, suit, SIDE);
  return ((natural >> 7) << 4) | ((holding(hand, suit, TRUMP) >> 7) << 2) | (natural & 3);
}

/** Rates the calls as the lead in card points and match that each brings, before any multiplier. */
export function rateCallsPlainly(hand: u64, afterPush: bool): i32 {
  beginDecision();
  const last = afterPush ? UNDENUFE : PUSH;
  for (let call = 0; call <= last; call++) {
    if (call < PUSH && multipliers[call] === 0) continue;
    beginFeatures(addOption(call), FIRST_ROW);
    feature(max(call - 3, 0) * 2 + <i32>afterPush, 8);
    for (let suit = 0; suit < 4; suit++) {
      const scale = scaleOf(suit, call);
      const ranked = holding(hand, suit, scale);
      // Suits share their rows, so these features take up none.
      feature(scale * SHAPES + (call === PUSH ? helpers(hand, suit) : shape(ranked)), 0);
      feature(SCALES * SHAPES + scale * 8 + min(popcnt(ranked), 7), 0);
    }
    endFeatures();
  }
  return rate();
}

/** Rates the calls under the table's multipliers and melds, and gives the best option. */
export function rateCalls(hand: u64, afterPush: bool): i32 {
  rateCallsPlainly(hand, afterPush);
  const ownMelds = meldTotal(meldsIn(hand));
  let best = 0;
  for (let option = 0; option < options; option++) {
    const call = moves[option];
    const stoeck = melds && hasStoeck(hand, call) ? 20 : 0;
    const multiplier = call === PUSH ? meanMultiplier : <f64>multipliers[call];
    ratings[option] = <i32>(<f64>(ratings[option] + (ownMelds + stoeck) * POINT) * multiplier);
    if (ratings[option] > ratings[best]) best = option;
  }
  return best;
}
