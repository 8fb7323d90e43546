// The order of a round and its payouts. The playbooks of ../plan.ts decide what each hand does.
import { bookAt, insuresAt, levelNow } from './counter.as';
import { canPeek, draw, peek, skip } from './shoe.as';

const LIMIT = 21;
const BET = 10;

/** In the order of `ACTIONS`. */
enum Action {
  Draw,
  Stand,
  Double,
  Split,
  Surrender,
}

/** The total of each packed hand, or 0 if it is bust. */
export const TOTALS = memory.data(64);
/** The dealer's next hand for each packed hand and card. */
export const DEALER_NEXT = memory.data(64 * 16);

let holeCard = true;
let earlySurrender = false;
let originalBetsOnly = false;
let naturalPays = 0;
let others = 0;
/** The playbook of the chart alone, and whether the counter ever leaves it. */
let chart: usize = 0;
let byIndex = false;

export function setTable(hole: bool, early: bool, originalOnly: bool, pays: i32): void {
  holeCard = hole;
  earlySurrender = early;
  originalBetsOnly = originalOnly;
  naturalPays = pays;
}

export function setPlayers(otherPlayers: i32, chartBook: usize, hasIndices: bool): void {
  others = otherPlayers;
  chart = chartBook;
  byIndex = hasIndices;
}

/** A packed hand is its total with aces as 1, plus 32 if it holds an ace. */
function withCard(hand: i32, card: i32): i32 {
  return (hand + card) | (i32(card === 1) << 5);
}

function totalOf(hand: i32): i32 {
  return load<u8>(<usize>hand, TOTALS);
}

/** The two cards as a set of bits, so that one test does for both orders. */
function isBlackjack(first: i32, second: i32): bool {
  return ((1 << first) | (1 << second)) === ((1 << 1) | (1 << 10));
}

/** A playbook has a page for each upcard: 64 packed hands, then two cards by the number of hands. */
const PAGE = 1024;

function lookUp(counts: bool, up: i32, hole: i32, place: i32): i32 {
  return load<u8>((counts ? bookAt(inline.always(levelNow(hole))) : chart) + up * PAGE + place);
}

function twoCardPlace(hands: i32, first: i32, second: i32): i32 {
  return hands * 128 + first * 11 + second;
}

/** The hands of the seat that played last, as a byte for the total and one for the stake. */
const HANDS = memory.data(4 * 2);
let hands = 0;

/** Plays a hand on from its two cards, and returns its total. */
function playHand(first: i32, second: i32, action: i32, up: i32, hole: i32, counts: bool): i32 {
  let hand = withCard(withCard(0, first), second);
  if (action !== Action.Stand) {
    do hand = withCard(hand, inline.always(draw()));
    while ((action | inline.always(lookUp(counts, up, hole, hand))) === Action.Draw);
  }
  return totalOf(hand);
}

/** Plays a pair that was split. Returns whether any of its hands is left standing. */
function playSplit(card: i32, up: i32, hole: i32, counts: bool): bool {
  let standing = 0;
  hands = 2;
  for (let place = 0; place < hands; ) {
    const second = draw();
    const action = lookUp(counts, up, hole, twoCardPlace(hands, card, second));
    if (action === Action.Split) {
      hands++;
      continue;
    }
    const total = playHand(card, second, action, up, hole, counts);
    store<u8>(<usize>(2 * place), total, HANDS);
    store<u8>(<usize>(2 * place + 1), action === Action.Double ? 2 * BET : BET, HANDS);
    standing |= total;
    place++;
  }
  return standing !== 0;
}

const OTHERS_CARDS = memory.data(2 * 6);

/** The other players go first, by the chart. Returns whether the dealer must draw against any. */
function playOthers(up: i32, hole: i32): bool {
  let standing = false;
  for (let seat = 0; seat < others; seat++) {
    const first = <i32>load<u8>(<usize>(2 * seat), OTHERS_CARDS);
    const second = <i32>load<u8>(<usize>(2 * seat + 1), OTHERS_CARDS);
    const action = lookUp(false, up, hole, twoCardPlace(1, first, second));
    if (action === Action.Surrender || isBlackjack(first, second)) continue;
    if (action === Action.Split) standing = playSplit(first, up, hole, false) || standing;
    else standing = playHand(first, second, action, up, hole, false) > 0 || standing;
  }
  return standing;
}

function dealerNext(hand: i32, card: i32): i32 {
  return load<u8>(<usize>((hand << 4) | card), DEALER_NEXT);
}

/** Plays the dealer's two cards on, if anyone is `standing`, and returns the total. */
function playDealer(up: i32, under: i32, standing: bool): i32 {
  let hand = select(withCard(withCard(0, up), under), LIMIT, standing);
  // The processor cannot predict how many cards the dealer takes, so three are tried without a branch.
  if (canPeek(3)) {
    const one = dealerNext(hand, peek(0));
    const two = dealerNext(one, peek(1));
    const three = dealerNext(two, peek(2));
    skip(i32(one !== hand) + i32(two !== one) + i32(three !== two));
    hand = three;
  }
  while (dealerNext(hand, 1) !== hand) hand = dealerNext(hand, draw());
  return totalOf(hand);
}

/** 1, 0 or -1, without a branch: who wins is the least predictable thing at the table. */
function compare(own: i32, dealer: i32): i32 {
  return i32(own > dealer) - (i32(own < dealer) | i32(own === 0));
}

/** What the hands of a split win or lose against the dealer's total. */
function splitNet(dealer: i32): i32 {
  let net = 0;
  for (let place = 0; place < hands; place++) {
    const total = load<u8>(<usize>(2 * place), HANDS);
    net += <i32>load<u8>(<usize>(2 * place + 1), HANDS) * compare(total, dealer);
  }
  return net;
}

/** Plays a round for a bet of ten chips, and returns the chips won or lost. */
export function playRound(): i32 {
  for (let card = 0; card < 2 * others; card++) store<u8>(<usize>card, draw(), OTHERS_CARDS);
  const first = inline.always(draw());
  const up = inline.always(draw());
  const second = inline.always(draw());
  const hole = holeCard ? inline.always(draw()) : 0;
  const counts = byIndex;
  const insurance = counts && up === 1 && insuresAt(levelNow(hole)) ? BET / 2 : 0;
  const peeked = isBlackjack(up, hole);
  let standing = others > 0 && !peeked && playOthers(up, hole);

  const natural = isBlackjack(first, second);
  const action = inline.always(lookUp(counts, up, hole, twoCardPlace(1, first, second)));
  let total = 0;
  if (!peeked && !natural) {
    if (action === Action.Split) standing = playSplit(first, up, hole, counts) || standing;
    else if (action !== Action.Surrender) {
      total = inline.always(playHand(first, second, action, up, hole, counts));
    }
  }
  const stake = BET << i32(action === Action.Double);

  const under = holeCard ? hole : draw();
  if (isBlackjack(up, under)) {
    let net = -BET;
    if (natural) net = 0;
    else if (action === Action.Surrender) net = earlySurrender ? -BET / 2 : -BET;
    else if (!holeCard && !originalBetsOnly) {
      net = action === Action.Split ? splitNet(LIMIT + 1) : -stake;
    }
    return net + 2 * insurance;
  }
  const dealer = playDealer(up, under, (total | i32(standing)) !== 0);
  if (natural) return naturalPays - insurance;
  if (action < Action.Split) return stake * compare(total, dealer) - insurance;
  return (action === Action.Split ? splitNet(dealer) : -BET / 2) - insurance;
}
