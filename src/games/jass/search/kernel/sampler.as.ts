// Draws deals that fit the evidence, each as often as it explains the others' calls and cards.
//
// Dealing afresh and rejecting would hardly ever hit a deal that explains twenty cards. So one deal
// takes a random walk by Metropolis's rule, in which hands exchange a card at a time.

import { bit, DECK } from './cards.as';
import { meldFaults, ownHand, played, viewer } from './evidence.as';
import { likelihood } from './likelihood.as';
import { anyCard, below, dealOut, fraction } from './random.as';

/** The deal as it was before the first card. */
export const dealt = new StaticArray<u64>(4);

// The unseen cards lie in four piles. The viewer's pile holds the cards of tricks that it did not see.
const piles = new StaticArray<u64>(4);
const sizes = new StaticArray<i32>(4);
const allowed = new StaticArray<u64>(4);
/** The likelihood of the present deal. */
let chance: f64 = 0;
/** The piles that hold any card. */
const holders = new StaticArray<i32>(4);
let holderCount: i32 = 0;

export function setPile(seat: i32, size: i32, possible: u64): void {
  sizes[seat] = size;
  allowed[seat] = possible;
}

function update(seat: i32): void {
  dealt[seat] = played[seat] | (seat === viewer ? ownHand : piles[seat]);
}

/** Exchanges two cards between two piles. Doing it again takes it back. */
function swap(a: i32, b: i32, cards: u64): void {
  piles[a] ^= cards;
  piles[b] ^= cards;
  update(a);
  update(b);
}

function faults(): i32 {
  let count = meldFaults(dealt);
  for (let seat = 0; seat < 4; seat++) count += <i32>popcnt(piles[seat] & ~allowed[seat]);
  return count;
}

/** Puts the first `count` holders in random order. */
function drawHolders(count: i32): void {
  for (let index = 0; index < count; index++) {
    const other = index + below(holderCount - index);
    const drawn = holders[other];
    holders[other] = holders[index];
    holders[index] = drawn;
  }
}

const MAX_REPAIRS: i32 = 2_000_000;
/** One repair in this many may make things worse, which gets a deal out of a dead end. */
const UPHILL: i32 = 200;

/** Starts a new walk from a random deal, repaired until it fits. Returns false if none does. */
export function startWalk(): bool {
  const unseen = DECK & ~(ownHand | played[0] | played[1] | played[2] | played[3]);
  dealOut(unseen, sizes, piles);
  holderCount = 0;
  for (let seat = 0; seat < 4; seat++) {
    update(seat);
    if (sizes[seat] > 0) holders[holderCount++] = seat;
  }
  let left = faults();
  for (let repairs = 0; left > 0; repairs++) {
    if (repairs === MAX_REPAIRS || holderCount < 2) return false;
    drawHolders(2);
    const cards = bit(anyCard(piles[holders[0]])) | bit(anyCard(piles[holders[1]]));
    swap(holders[0], holders[1], cards);
    const now = faults();
    if (now <= left || below(UPHILL) === 0) left = now;
    else swap(holders[0], holders[1], cards);
  }
  chance = likelihood(dealt);
  return true;
}

/** Decides whether the walk keeps the change just made. */
function accept(): bool {
  if (faults() > 0) return false;
  const proposed = likelihood(dealt);
  if (fraction() * chance >= proposed) return false;
  chance = proposed;
  return true;
}

function tryExchange(): void {
  drawHolders(2);
  const a = holders[0];
  const b = holders[1];
  const fromA = piles[a] & allowed[b];
  const fromB = piles[b] & allowed[a];
  if (!fromA || !fromB) return;
  const cards = bit(anyCard(fromA)) | bit(anyCard(fromB));
  swap(a, b, cards);
  if (!accept()) swap(a, b, cards);
}

/** With enough voids, some deals can only be reached by passing three cards round in a ring. */
function tryRing(): void {
  drawHolders(3);
  const a = holders[0];
  const b = holders[1];
  const c = holders[2];
  const fromB = bit(anyCard(piles[b]));
  const first = bit(anyCard(piles[a])) | fromB;
  const second = fromB | bit(anyCard(piles[c]));
  swap(a, b, first);
  swap(a, c, second);
  if (accept()) return;
  swap(a, c, second);
  swap(a, b, first);
}

export function walk(steps: i32): void {
  for (; steps > 0 && holderCount > 1; steps--) {
    const kind = below(16);
    // Without an idle step now and then, a walk between only two deals would be periodic.
    if (kind === 0) continue;
    if (kind < 3 && holderCount > 2) tryRing();
    else tryExchange();
  }
}
