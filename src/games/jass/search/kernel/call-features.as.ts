// What the network is told about a choice of contract. A change here needs new weights.

import { hasStoeck, holding, PUSH, SIDE, SLALOM, scaleOf, TRUMP, UNDENUFE } from './cards.as';
import { COIFFEUR } from './form.as';
import { meldTotal } from './melds.as';
import {
  addOption,
  beginDecision,
  beginFeatures,
  CALL_ROW,
  endFeatures,
  feature,
  moves,
  options,
  POINT,
  rate,
  ratings,
} from './network.as';
import { meanMultiplier, melds, meldsIn, multipliers } from './table.as';

/** The sixteen patterns of the four best cards, by the number of others from none to three. */
const SHAPES: i32 = 64;
/** A push is rated like a fifth scale, by the cards that help under any contract. */
const PLAIN_SCALES: i32 = 5;
/** Slalom and Guschti each rate a suit twice: for their first way, and for the other. */
const SCALES: i32 = COIFFEUR ? PLAIN_SCALES + 4 : PLAIN_SCALES;

function shape(ranked: i32): i32 {
  return (ranked >> 5) * 4 + min(popcnt(ranked & 31), 3);
}

function helpers(hand: u64, suit: i32): i32 {
  const natural = holding(hand, suit, SIDE);
  return ((natural >> 7) << 4) | ((holding(hand, suit, TRUMP) >> 7) << 2) | (natural & 3);
}

export function describeCall(hand: u64, call: i32, afterPush: bool): void {
  const way = call & (SLALOM - 1);
  const turns = COIFFEUR ? call / SLALOM : 0;
  beginFeatures(addOption(call), CALL_ROW);
  feature(max(way - 3, 0) * 2 + <i32>afterPush + turns * 5, COIFFEUR ? 16 : 8);
  for (let suit = 0; suit < 4; suit++) {
    const ranked = holding(hand, suit, scaleOf(suit, way));
    const scale = turns ? PLAIN_SCALES + 2 * (turns - 1) : scaleOf(suit, way);
    // Suits share their rows, so these features take up none.
    feature(scale * SHAPES + (call === PUSH ? helpers(hand, suit) : shape(ranked)), 0);
    feature(SCALES * SHAPES + scale * 8 + min(popcnt(ranked), 7), 0);
    if (turns)
      feature((scale + 1) * SHAPES + shape(holding(hand, suit, scaleOf(suit, way ^ 1))), 0);
  }
  endFeatures();
}

/** Rates Schieber's calls as the lead in card points and match that each brings, before any multiplier. */
export function rateCallsPlainly(hand: u64, afterPush: bool): i32 {
  beginDecision();
  const last = afterPush ? UNDENUFE : PUSH;
  for (let call = 0; call <= last; call++) {
    if (call === PUSH || multipliers[call] > 0) describeCall(hand, call, afterPush);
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
