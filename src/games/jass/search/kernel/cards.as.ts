// A set of cards is a 64-bit mask. Each suit has a lane of 16 bits, in the order of `SUITS`, with
// its six in the lowest bit and its ace in the ninth. A card is the number of its bit.

export const SUIT_BITS: u64 = 0x1ff;
export const DECK: u64 = SUIT_BITS | (SUIT_BITS << 16) | (SUIT_BITS << 32) | (SUIT_BITS << 48);

export const NINE: i32 = 3;
export const TEN: i32 = 4;
export const JACK: i32 = 5;
export const QUEEN: i32 = 6;
export const KING: i32 = 7;

// Calls are numbered as in `CONTRACTS`: 0 to 3 are the suits.
export const OBENABE: i32 = 4;
export const UNDENUFE: i32 = 5;
/** Also Coiffeur's pass. */
export const PUSH: i32 = 6;
// Added to the way of the first trick.
export const SLALOM: i32 = 8;
export const GUSCHTI: i32 = 16;

// The four ways in which a suit can rank and score.
export const SIDE: i32 = 0;
export const TRUMP: i32 = 1;
export const TOP_DOWN: i32 = 2;
export const BOTTOM_UP: i32 = 3;

/** By scale, then from the six to the ace. */
const STRENGTHS: StaticArray<u8> = [
  0, 1, 2, 3, 4, 5, 6, 7, 8, 0, 1, 2, 7, 3, 8, 4, 5, 6, 0, 1, 2, 3, 4, 5, 6, 7, 8, 8, 7, 6, 5, 4, 3,
  2, 1, 0,
];
const POINTS: StaticArray<u8> = [
  0, 0, 0, 0, 10, 2, 3, 4, 11, 0, 0, 0, 14, 10, 20, 3, 4, 11, 0, 0, 8, 0, 10, 2, 3, 4, 11, 11, 0, 8,
  0, 10, 2, 3, 4, 0,
];

export function bit(card: i32): u64 {
  return (<u64>1) << card;
}

export function size(cards: u64): i32 {
  return <i32>popcnt(cards);
}

export function lowest(cards: u64): i32 {
  return <i32>ctz(cards);
}

export function suitCards(suit: i32): u64 {
  return SUIT_BITS << (suit << 4);
}

export function trumpCards(contract: i32): u64 {
  return select<u64>(suitCards(contract), 0, contract < OBENABE);
}

export function scaleOf(suit: i32, contract: i32): i32 {
  return select<i32>(<i32>(suit === contract), contract - 2, contract < OBENABE);
}

export function strength(card: i32, scale: i32): i32 {
  return STRENGTHS[scale * 9 + (card & 15)];
}

const byStrength = new StaticArray<u16>(4 * 512);
for (let scale = 0; scale < 4; scale++) {
  for (let ranks = 0; ranks < 512; ranks++) {
    let ranked = 0;
    for (let rank = 0; rank < 9; rank++) ranked |= ((ranks >> rank) & 1) << strength(rank, scale);
    byStrength[scale * 512 + ranks] = <u16>ranked;
  }
}

/** One suit of a set as nine bits, the strongest card in the highest. */
export function holding(cards: u64, suit: i32, scale: i32): i32 {
  return byStrength[scale * 512 + <i32>((cards >> (suit << 4)) & SUIT_BITS)];
}

const points = new StaticArray<u8>(6 * 64);
const beaters = new StaticArray<u64>(6 * 64);
for (let contract = 0; contract < PUSH; contract++) {
  for (let cards = DECK; cards; cards &= cards - 1) {
    const card = lowest(cards);
    const scale = scaleOf(card >> 4, contract);
    let stronger = scale === SIDE ? trumpCards(contract) : 0;
    for (let others = suitCards(card >> 4); others; others &= others - 1) {
      if (strength(lowest(others), scale) > strength(card, scale)) stronger |= bit(lowest(others));
    }
    points[contract * 64 + card] = POINTS[scale * 9 + (card & 15)];
    beaters[contract * 64 + card] = stronger;
  }
}

export function pointsOf(card: i32, contract: i32): i32 {
  return points[contract * 64 + card];
}

/** The cards that take over a trick which `card` was winning. */
export function beatersOf(card: i32, contract: i32): u64 {
  return beaters[contract * 64 + card];
}

export function hasStoeck(hand: u64, contract: i32): bool {
  const pair = (bit(KING) | bit(QUEEN)) << (contract << 4);
  return contract < OBENABE && (hand & pair) === pair;
}
