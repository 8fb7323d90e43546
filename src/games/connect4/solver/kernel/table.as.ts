// The transposition table. An entry is one 64-bit word, so threads share it without locks:
// signature (48 bits), work (4), upper bound (6), lower bound (6). Zero is an empty slot.

import { board, cells, lineCells, mirror } from './board.as';
import { Node } from './node.as';

const BUCKET_BYTES: usize = 32;
const SCORE_OFFSET: i32 = 32;
const NO_BOUNDS: u32 = 63 << 6;
/** Later on, a position's mirror image is too rare to pay for the mirroring. */
const MIRROR_PLIES: i32 = 18;

// Endgames are many, cheap and soon of no use. They get a corner of their own, small enough to
// stay in the processor's cache, which leaves the rest to the costly positions.
const CORNER_BYTES: usize = 1 << 20;
let endgameCells: i32 = 0;
let cornerBuckets: u32 = 0;
let mainBuckets: u32 = 0;
let start: usize = 0;

export function setTable(address: usize, bytes: usize): void {
  start = address;
  cornerBuckets = <u32>(min(CORNER_BYTES, bytes / 2) / BUCKET_BYTES);
  mainBuckets = <u32>(bytes / BUCKET_BYTES) - cornerBuckets;
  // A table of gigabytes serves hours of related searches, and has room for longer endgames.
  endgameCells = bytes >> 30 ? 16 : 20;
}

function mix(word: u64, factor: u64): u64 {
  const product = (word ^ (word >> 29)) * factor;
  return product ^ (product >> 32);
}

/** Gives `node` its signature and its bucket. */
export function locate(node: Node): void {
  // A disc that can no longer be part of a line only fills a cell, whoever played it. Leaving
  // its colour out of the key lets many positions share one entry.
  const me = node.me;
  const them = node.them;
  const empty = board() & ~(me | them);
  let mine = empty | inline.always(lineCells(me | empty));
  let theirs = empty | inline.always(lineCells(them | empty));
  if (node.ply < MIRROR_PLIES) {
    const myMirror = mirror(mine);
    const theirMirror = mirror(theirs);
    if (myMirror < mine || (myMirror === mine && theirMirror < theirs)) {
      mine = myMirror;
      theirs = theirMirror;
    }
  }

  // The bucket depends on both hashes, so it adds bits of its own to the signature's 48.
  const first = mix(mine, 0x9e3779b97f4a7c15) * 0xd6e8feb86659fd93;
  const second = mix(first + theirs, 0xbf58476d1ce4e5b9) * 0x94d049bb133111eb;
  node.signature = second >> 16;
  const endgame = cells() - node.ply <= endgameCells;
  const buckets = <u64>select<u32>(cornerBuckets, mainBuckets, endgame);
  const index = <u32>((((first ^ second) >> 32) * buckets) >> 32);
  node.bucket = start + <usize>(index + select<u32>(0, cornerBuckets, endgame)) * BUCKET_BYTES;
}

/** On a 32-bit processor, a plain load could catch another thread's entry half written. */
function entryAt(slot: usize): u64 {
  return SHARED ? atomic.load<u64>(slot) : load<u64>(slot);
}

function match(slot: usize, signature: u64, otherwise: u32): u32 {
  const entry = entryAt(slot);
  return select<u32>(<u32>entry, otherwise, entry >> 16 === signature);
}

/** The bounds known for `node`, to be read with `lowerBound` and `upperBound`. */
export function lookUp(node: Node): u32 {
  const bucket = node.bucket;
  const signature = node.signature;
  let bounds = match(bucket, signature, NO_BOUNDS);
  bounds = match(bucket + 8, signature, bounds);
  bounds = match(bucket + 16, signature, bounds);
  return match(bucket + 24, signature, bounds);
}

export function lowerBound(bounds: u32): i32 {
  return <i32>(bounds & 63) - SCORE_OFFSET;
}

export function upperBound(bounds: u32): i32 {
  return <i32>((bounds >> 6) & 63) - SCORE_OFFSET;
}

/** Orders the slots of a bucket: the position's own first, then from the cheapest to redo. */
function rank(bucket: usize, offset: u32, signature: u64): u32 {
  const entry = entryAt(bucket + offset);
  return select<u32>(0, (<u32>entry & 0xf000) + 0x1000, entry >> 16 === signature) | offset;
}

/** Stores bounds that took `nodes` nodes to find. */
export function remember(node: Node, lower: i32, upper: i32, nodes: u64): void {
  const bucket = node.bucket;
  const signature = node.signature;
  const victim = min(
    min(rank(bucket, 0, signature), rank(bucket, 8, signature)),
    min(rank(bucket, 16, signature), rank(bucket, 24, signature)),
  );
  const slot = bucket + (victim & 31);
  const earlierWork = (match(slot, signature, 0) >> 12) & 15;
  const work = max(earlierWork, min<u32>(64 - <u32>clz(nodes), 15));
  const bounds = <u32>(((upper + SCORE_OFFSET) << 6) | (lower + SCORE_OFFSET));
  const entry = (signature << 16) | <u64>((work << 12) | bounds);
  if (SHARED) atomic.store<u64>(slot, entry);
  else store<u64>(slot, entry);
}
