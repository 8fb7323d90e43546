// What the network is told about a choice of cards. Only the hand and what the whole table has seen
// go in, so the players of a simulated round cannot peek either. A change here needs new weights.

import {
  beatersOf,
  bit,
  holding,
  lowest,
  OBENABE,
  pointsOf,
  SIDE,
  scaleOf,
  size,
  strength,
  suitCards,
  TEN,
  TRUMP,
} from './cards.as';
import { COIFFEUR, DIFFERENZLER, SCHIEBER } from './form.as';
import {
  addOption,
  beginDecision,
  beginFeatures,
  endFeatures,
  feature,
  rate,
  SITUATION,
} from './network.as';
import { Position, UNTRUMPED } from './position.as';
import { describeAim, describeAimedCard } from './prediction-features.as';
import { contract, declarer, matchBonus, pushed, seats } from './table.as';
import { describeTurnedCard, describeTurning } from './turning-features.as';

// What a card does to the trick.
const LEAD: i32 = 0;
const TAKE: i32 = 1;
const DUCK: i32 = 2;
const DISCARD: i32 = 3;

/** Rates the `cards` that the seat to move could play from `hand`, and gives the best option. */
export function rateCards(position: Position, hand: u64, cards: u64): i32 {
  beginDecision();
  const row = describeSituation(position, hand);
  for (; cards; cards &= cards - 1) describeCard(position, hand, lowest(cards), row);
  return rate();
}

/** One suit's four bits of a record such as `voids`, turned so that the seat to move is bit 0. */
function shown(position: Position, record: i32, suit: i32): i32 {
  const bits = (record >> (4 * suit)) & 15;
  if (DIFFERENZLER && seats === 3) return ((bits * 9) >> position.seat) & 7;
  return ((bits * 17) >> position.seat) & 15;
}

/** From 0 on lead to 3 for the last card of a trick, however many play. */
function placeOf(position: Position): i32 {
  return DIFFERENZLER && position.place ? position.place + 4 - seats : position.place;
}

/** How many cards of a suit the hand can take in a row from the top. */
function masters(own: i32, unseen: i32): i32 {
  return popcnt(own >> (32 - clz(unseen)));
}

/** 0 on lead, 1 while an opponent wins the trick, 2 while the partner does. */
function standing(position: Position): i32 {
  if (DIFFERENZLER) return min(position.place, 1);
  return select<i32>(2 - ((position.topSeat ^ position.seat) & 1), 0, position.place);
}

function describeSituation(position: Position, hand: u64): i32 {
  const unseen = position.live & ~hand;
  const noTrump = <i32>(contract >= OBENABE);
  const way = position.way();
  const place = placeOf(position);
  const ahead = standing(position);
  const tricks = position.tricksLeft();
  const team = position.seat & 1;
  let sideMasters = 0;
  let sideSuits = 0;
  beginFeatures(SITUATION, 0);
  for (let suit = 0; suit < 4; suit++) {
    const scale = scaleOf(suit, way);
    const own = holding(hand, suit, scale);
    const others = holding(unseen, suit, scale);
    const side = select<i32>(0, own, scale === TRUMP);
    sideMasters += masters(side, others);
    sideSuits += <i32>(side !== 0);
    if (SCHIEBER) describeSuit(position, suit, min(scale, 2), own, others);
  }
  const trumps = noTrump ? 0 : holding(hand, contract, TRUMP);
  const theirTrumps = noTrump ? 0 : holding(unseen, contract, TRUMP);
  const trumpVoids = noTrump ? 0 : shown(position, position.voids, contract) >> 1;
  const topTrump = trumps ? min(popcnt(theirTrumps >> (32 - clz(trumps))), 3) : 4;
  const losers = size(hand) - popcnt(trumps) - sideMasters;
  const role = DIFFERENZLER ? 0 : (position.seat - declarer()) & 3;
  // 1 while a match is open to this team, 2 to the other, 3 before the first trick.
  const open = ((~position.takers & 3) * 5) >> (team ^ 1);
  const match = matchBonus ? open & 3 : 0;

  feature((max(way - 3, 0) * 4 + place) * 3 + ahead, 36);
  feature(((role * 2 + <i32>pushed) * 2 + noTrump) * 2 + <i32>(tricks === 9), 32);
  feature((tricks - 1) * 4 + match, DIFFERENZLER ? 48 : 36);
  feature(noTrump ? 42 : min(popcnt(trumps), 5) * 7 + min(popcnt(theirTrumps), 6), 43);
  feature(topTrump * 8 + trumpVoids, 40);
  feature(min(sideMasters, 4) * 5 + min(losers, 4), 25);
  feature(sideSuits, 5);
  if (SCHIEBER) {
    const unruffed = noTrump ? 8 : shown(position, position.ducks, UNTRUMPED) >> 1;
    feature(unruffed * 4 + place, 36);
    feature((((theirTrumps >> 7) * 4 + role) * 2 + <i32>pushed) * 2 + <i32>(place === 0), 64);
  }
  if (COIFFEUR) describeTurning(position, hand);
  if (DIFFERENZLER) describeAim(position, hand);
  if (place === 0) return endFeatures() + TRICK_ROWS;

  const led = position.ledSuit;
  const topSuit = position.topCard >> 4;
  const threats = size(unseen & suitCards(topSuit) & beatersOf(position.topCard, way));
  const topKind = topSuit !== contract ? 0 : led === contract ? 1 : 2;
  feature(min((position.trickPoints + 3) >> 2, 7) * 2 + (ahead - 1), 16);
  feature(((min(threats, 3) * 3 + topKind) * 2 + (ahead - 1)) * 2 + <i32>(place === 3), 48);
  feature(
    min(size(unseen & suitCards(led)), 5) * 4 + ((shown(position, position.voids, led) >> 1) & 3),
    24,
  );
  return endFeatures();
}

/** How the hand stands in a suit, and whether the partner has led it, discarded it or run out. */
function describeSuit(position: Position, suit: i32, kind: i32, own: i32, others: i32): void {
  const gap = min(popcnt(others >> (31 - clz(own | 1))), 2);
  const shape = (min(popcnt(own), 3) * 3 + gap) * 4 + min((popcnt(others) + 1) >> 1, 3);
  const partner = 4 * suit + (position.seat ^ 2);
  const led = (position.leads >> partner) & 1;
  const discarded = (<i32>position.discards >> partner) & 1;
  const out = (<i32>position.voids >> partner) & 1;
  // Suits share their rows, which the last one takes up.
  feature((kind * 48 + shape) * 4 + max(max(led, 2 * discarded), 3 * out), suit === 3 ? 576 : 0);
}

/** The rows of the three features that only an open trick has. */
const TRICK_ROWS: i32 = 16 + 48 + 24;

function describeCard(position: Position, hand: u64, card: i32, row: i32): void {
  const suit = card >> 4;
  const way = position.way();
  const scale = scaleOf(suit, way);
  const kind = min(scale, 2);
  const own = holding(hand, suit, scale);
  const unseen = holding(position.live & ~hand, suit, scale);
  const height = strength(card, scale);
  const above = popcnt(unseen >> height);
  const ownAbove = popcnt(own >> (height + 1));
  const takes = (beatersOf(position.topCard, way) & bit(card)) !== 0;
  const follows = select<i32>(DUCK, DISCARD, suit === position.ledSuit);
  const action = select<i32>(select<i32>(TAKE, follows, takes), LEAD, position.place);
  const leads = <i32>(action === LEAD);
  const points = pointsOf(card, contract);
  const worth = <i32>(points > 0) + <i32>(points >= 8);
  const led = shown(position, position.leads, suit);
  const discarded = shown(position, position.discards, suit);
  // Whether the partner has discarded the suit, has led it, and whether an opponent has.
  const signals = ((discarded >> 2) & 1) | ((led >> 1) & 2) | ((<i32>((led & 10) !== 0)) << 2);
  const ten = bit((suit << 4) + TEN);
  const tenPlace = <i32>((position.live & ten) !== 0) + <i32>((hand & ten) !== 0);
  // The unseen cards above the suit's best and second best card in hand: which ones need a guard.
  const first = 31 - clz(own);
  const rest = own ^ (1 << first);
  const firstGap = min(popcnt(unseen >> first), 3);
  const secondGap = select<i32>(min(popcnt(unseen >> (31 - clz(rest))), 3), 4, rest);

  beginFeatures(addOption(card), row);
  feature((scale * 9 + height) * 4 + action, 144);
  feature(((kind * 5 + min(above, 4)) * 4 + action) * 3 + min(ownAbove, 2), 180);
  feature(((kind * 5 + min(popcnt(own), 5) - 1) * 7 + min(popcnt(unseen), 6)) * 2 + leads, 210);
  feature(((shown(position, position.voids, suit) >> 1) * 3 + kind) * 2 + leads, 48);
  feature((signals * 2 + <i32>(scale !== SIDE)) * 4 + action, 64);
  feature(((firstGap * 5 + secondGap) * 3 + kind) * 2 + leads, 120);
  feature(((action * 4 + placeOf(position)) * 2 + (standing(position) >> 1)) * 3 + worth, 96);
  feature(
    (min(popcnt(unseen) - above, 3) * 3 + tenPlace) * 2 + <i32>((own >> height) << height === own),
    24,
  );
  if (SCHIEBER) {
    const ducked = shown(position, position.ducks, suit) >> 1;
    const opponents = (led & 10) | ((discarded & 10) >> 1);
    const stage = min(position.tricksLeft() - 2, 5);
    // Whether the hand has the next card above that is still in play, and the next below.
    const higher = ((own | unseen) >> (height + 1)) << (height + 1);
    const lower = (1 << height) - 1;
    const touches =
      <i32>((higher & -higher & own) !== 0) * 2 + <i32>((own & lower) > (unseen & lower));
    feature(((ducked * 3 + kind) * 3 + min(above, 2)) * 2 + leads, 144);
    feature((opponents * 3 + kind) * 2 + leads, 96);
    feature(((max(stage, 0) * 3 + kind) * 4 + action) * 2 + <i32>(above === 0), 144);
    feature(((touches * 3 + worth) * 4 + action) * 2 + <i32>(above === 0), 96);
  }
  if (COIFFEUR) describeTurnedCard(position, hand, card, action);
  if (DIFFERENZLER) describeAimedCard(position, hand, card, action, action <= TAKE, above);
  endFeatures();
}
