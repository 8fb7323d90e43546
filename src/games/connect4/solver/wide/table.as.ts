// The wide search's transposition table. Of a bucket's two entries, the first keeps the deeper
// search and the second the latest.

import { signature, spot } from './position.as';

@unmanaged
export class CacheEntry {
  signature: u64;
  lower: i16;
  upper: i16;
  depth: u8;
  column: u8;
}

const ENTRY_BYTES: usize = 16;

let start: usize = 0;
let buckets: u64 = 0;

export function setTable(address: usize, bytes: usize): void {
  start = address;
  buckets = <u64>(bytes / (2 * ENTRY_BYTES));
}

/** The position's entry, or else the one that a search to `depth` should replace. */
export function entryFor(depth: i32): CacheEntry {
  const bucket = start + <usize>((<u64>spot * buckets) >> 32) * 2 * ENTRY_BYTES;
  const deep = changetype<CacheEntry>(bucket);
  const latest = changetype<CacheEntry>(bucket + ENTRY_BYTES);
  if (deep.signature === signature) return deep;
  return latest.signature === signature || <i32>deep.depth > depth ? latest : deep;
}
