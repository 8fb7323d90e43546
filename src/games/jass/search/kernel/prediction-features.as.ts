// What Differenzler's network is also told: how a seat stands to its prediction, and the hand from
// which it predicts.

import { holding, lowest, pointsOf, scaleOf, strength, TRUMP } from './cards.as';
import {
  addOption,
  beginDecision,
  beginFeatures,
  CALL_ROW,
  endFeatures,
  feature,
  POINT,
  rate,
  ratings,
} from './network.as';
import { Position } from './position.as';
import { contract, exactBonus, forehand, predictions, seats } from './table.as';

/** In sixteenths, the chance that a side card and a trump take a trick, by the cards above them. */
const CHANCES: StaticArray<i32> = [10, 4, 1, 0, 16, 11, 8, 7];
/** About what the others add to a trick. */
const FILLING: i32 = 10;

/** A first guess at what a card will bring in, which the network refines. */
function likelyPoints(position: Position, hand: u64, card: i32): i32 {
  const scale = scaleOf(card >> 4, contract);
  const above = popcnt(holding(position.live & ~hand, card >> 4, scale) >> strength(card, scale));
  return (CHANCES[scale * 4 + min(above, 3)] * (pointsOf(card, contract) + FILLING)) >> 4;
}

function bucket(value: i32, width: i32, most: i32): i32 {
  return min(max(value + most * width + (width >> 1), 0) / width, 2 * most);
}

/** The points that the seat to move still needs to reach its prediction. */
let lacking: i32 = 0;
/** What the seat lacks beyond what its hand is likely to bring in. */
let shortfall: i32 = 0;

export function describeAim(position: Position, hand: u64): void {
  lacking = predictions[position.seat] - position.pointsOfSeat(position.seat);
  shortfall = lacking;
  for (let cards = hand; cards; cards &= cards - 1) {
    shortfall -= likelyPoints(position, hand, lowest(cards));
  }
  let exits = 0;
  for (let suit = 0; suit < 4; suit++) {
    const scale = scaleOf(suit, contract);
    const unseen = holding(position.live & ~hand, suit, scale);
    if (unseen) exits += popcnt(holding(hand, suit, scale) & ((unseen & -unseen) - 1));
  }
  const stage = min((position.tricksLeft() - 1) / 3, 2);
  const bonus = exactBonus ? 1 + ((position.takers >> position.seat) & 1) : 0;
  feature(lacking < 0 ? 0 : lacking < 40 ? 1 + (lacking >> 1) : min(16 + (lacking >> 3), 31), 32);
  feature(bucket(shortfall, 3, 12) * 3 + stage, 75);
  feature((min(exits, 4) * 3 + bonus) * 2 + <i32>(seats === 3), 30);
  feature(holding(hand, contract, TRUMP) >> 6, 8);
}

/** `takes` is for a card that leads, or that tops the trick so far. */
export function describeAimedCard(
  position: Position,
  hand: u64,
  card: i32,
  action: i32,
  takes: bool,
  above: i32,
): void {
  const points = pointsOf(card, contract);
  const now = takes ? position.trickPoints + points : 0;
  const last = <i32>(position.place === seats - 1);
  const after = shortfall + likelyPoints(position, hand, card) - now;
  const mood = lacking <= 0 ? 5 : bucket(shortfall, 8, 2);
  const worth = <i32>(points > 0) + <i32>(points > 4) + <i32>(points > 11);
  feature((bucket(after, 3, 12) * 4 + action) * 2 + last, 200);
  feature(
    takes ? 1 + bucket(lacking - now - 10, 2, 11) * 3 + last + <i32>(position.place > 0) : 0,
    70,
  );
  feature(((mood * 2 + <i32>(card >> 4 === contract)) * 4 + min(above, 3)) * 4 + action, 192);
  feature((mood * 4 + worth) * 4 + action, 96);
}

/** What a seat with this hand predicts, before it is kept within 0 to 157. */
export function ratePrediction(hand: u64, seat: i32): i32 {
  const three = <i32>(seats === 3);
  beginDecision();
  beginFeatures(addOption(0), CALL_ROW);
  feature(((seat - forehand + seats) % seats) * 2 + three, 8);
  for (let suit = 0; suit < 4; suit++) {
    const scale = scaleOf(suit, contract);
    const ranked = holding(hand, suit, scale);
    // Suits share their rows, so these features take up none.
    feature(((three * 2 + scale) * 32 + (ranked >> 4)) * 5 + popcnt(ranked & 15), 0);
    feature(640 + (three * 2 + scale) * 16 + (ranked & 15), 0);
  }
  endFeatures();
  rate();
  return (ratings[0] + POINT / 2) / POINT;
}

export function predictionFor(hand: u64, seat: i32): i32 {
  return min(max(ratePrediction(hand, seat), 0), 157);
}
