// The transposition table. An entry is one 64-bit word, so threads share it without locks:
// signature (48 bits), work (4), upper bound (6), lower bound (6). Zero is an empty slot.

import { board, cells, lineCells, mirror } from './board.as';
import { Node } from './node.as';

const BUCKET_BYTES: usize = 32;
const SCORE_OFFSET: i32 = 32;
const OPEN_BOUNDS: u32 = 63 << 6;
export const MIRROR_PLIES: i32 = 16;
export const NEAR_CELLS: i32 = 16;
export const NEAR_MAX: u32 = 1 << 14;
let NEAR_BUCKETS: u32 = 0;

let start: usize = 0;
let farBuckets: u32 = 0;

export function setTable(address: usize, bytes: usize): void {
  start = address;
  NEAR_BUCKETS = min(NEAR_MAX, <u32>(bytes / BUCKET_BYTES / 2));
  farBuckets = <u32>(bytes / BUCKET_BYTES) - NEAR_BUCKETS;
}

function mix(word: u64, factor: u64): u64 {
  const product = (word ^ (word >> 29)) * factor;
  return product ^ (product >> 32);
}

/** Gives `node` its place in the table. */
export function locate(node: Node): void {
  // A stone that can no longer be part of a line only fills a cell, whoever played it. Leaving
  // its colour out of the key lets many positions share one entry.
  const me = node.me;
  const them = node.them;
  const empty = board() & ~(me | them);
  let mine = empty | inline.always(lineCells(me | empty));
  let theirs = empty | inline.always(lineCells(them | empty));
  const ply = node.ply;
  if (ply < MIRROR_PLIES) {
    const myMirror = mirror(mine);
    const theirMirror = mirror(theirs);
    if (myMirror < mine || (myMirror === mine && theirMirror < theirs)) {
      mine = myMirror;
      theirs = theirMirror;
    }
  }
  const first = mix(mine, 0x9e3779b97f4a7c15) * 0xd6e8feb86659fd93;
  const second = mix(first + theirs, 0xbf58476d1ce4e5b9) * 0x94d049bb133111eb;
  node.signature = second >> 16;
  // Endgames are cheap and soon forgotten, so they get a corner that stays in the CPU's cache.
  const near = cells() - ply <= NEAR_CELLS;
  const buckets = <u64>select<u32>(NEAR_BUCKETS, farBuckets, near);
  const index = <u32>((((first ^ (second << 16) ^ second) >> 32) * buckets) >> 32);
  node.bucket = start + <usize>(index + select<u32>(0, NEAR_BUCKETS, near)) * BUCKET_BYTES;
}

function match(entry: u64, signature: u64, otherwise: u32): u32 {
  return select<u32>(<u32>entry, otherwise, entry >> 16 === signature);
}

/** The bounds known for `node`, to be read with `lowerBound` and `upperBound`. */
export function lookUp(node: Node): u32 {
  const bucket = node.bucket;
  const signature = node.signature;
  let bounds = match(atomic.load<u64>(bucket), signature, OPEN_BOUNDS);
  bounds = match(atomic.load<u64>(bucket, 8), signature, bounds);
  bounds = match(atomic.load<u64>(bucket, 16), signature, bounds);
  return match(atomic.load<u64>(bucket, 24), signature, bounds);
}

export function lowerBound(bounds: u32): i32 {
  return <i32>(bounds & 63) - SCORE_OFFSET;
}

export function upperBound(bounds: u32): i32 {
  return <i32>((bounds >> 6) & 63) - SCORE_OFFSET;
}

/** Orders the slots of a bucket: the position's own first, then from the cheapest to redo. */
function rank(bucket: usize, offset: u32, signature: u64): u32 {
  const entry = atomic.load<u64>(bucket + offset);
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
  const before = (match(atomic.load<u64>(slot), signature, 0) >> 12) & 15;
  const work = max(before, min<u32>(64 - <u32>clz(nodes), 15));
  const bounds = <u32>(((upper + SCORE_OFFSET) << 6) | (lower + SCORE_OFFSET));
  atomic.store<u64>(slot, (signature << 16) | <u64>((work << 12) | bounds));
}
