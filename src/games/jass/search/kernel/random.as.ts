import { lowest, SUIT_BITS, size } from './cards.as';

let state: u64 = 0;

export function seedRandom(seed: u32): void {
  state = (<u64>seed) << 32;
}

/** 32 random bits, by Vigna's SplitMix64. */
function next(): u64 {
  state += 0x9e37_79b9_7f4a_7c15;
  let mixed = (state ^ (state >> 30)) * 0xbf58_476d_1ce4_e5b9;
  mixed = (mixed ^ (mixed >> 27)) * 0x94d0_49bb_1331_11eb;
  return mixed >> 32;
}

export function below(count: i32): i32 {
  return <i32>((next() * <u64>count) >> 32);
}

/** A number from 0 up to, but not including, 1. */
export function fraction(): f64 {
  return <f64>(<i64>next()) / 4294967296.0;
}

/** For each holding of one suit, its ranks from the lowest, in four bits each. */
const ranksOf = new StaticArray<u64>(512);
for (let ranks = 1; ranks < 512; ranks++) {
  ranksOf[ranks] = (ranksOf[ranks & (ranks - 1)] << 4) | <u64>ctz(ranks);
}

/** Draws a card without branches: a binary search finds the suit, and a table gives the rank. */
export function anyCard(cards: u64): i32 {
  let skips = below(size(cards));
  const inHalf = size(cards & 0xffff_ffff);
  let first = select<i32>(32, 0, skips >= inHalf);
  skips -= select<i32>(inHalf, 0, skips >= inHalf);
  const inSuit = size((cards >> first) & SUIT_BITS);
  first += select<i32>(16, 0, skips >= inSuit);
  skips -= select<i32>(inSuit, 0, skips >= inSuit);
  return first + <i32>((ranksOf[<i32>((cards >> first) & SUIT_BITS)] >> (4 * skips)) & 15);
}

const pack = new StaticArray<u8>(36);

/** Deals `cards` at random into four hands of the given sizes. */
export function dealOut(cards: u64, sizes: StaticArray<i32>, hands: StaticArray<u64>): void {
  let left = 0;
  for (; cards; cards &= cards - 1) pack[left++] = <u8>lowest(cards);
  for (let seat = 0; seat < 4; seat++) {
    let hand: u64 = 0;
    for (let due = sizes[seat]; due > 0; due--) {
      const drawn = below(left--);
      hand |= (<u64>1) << pack[drawn];
      pack[drawn] = pack[left];
    }
    hands[seat] = hand;
  }
}
