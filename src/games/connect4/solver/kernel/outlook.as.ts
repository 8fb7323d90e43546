// What the best-first search believes of the positions that it has not proved yet. These are only
// guesses, so a table entry that is lost, mistaken or half written by another thread costs time and
// never changes a result.

import { evaluate } from './network.as';
import { Node } from './node.as';

/** The network's four figures, corrected by `work` nodes of search. */
@unmanaged
export class Outlook {
  /** The log odds, in base 2, that the side to move wins and that it loses. */
  winOdds: f32;
  lossOdds: f32;
  /** What the proof costs in each case. effort.as.ts defines the unit. */
  winCost: f32;
  lossCost: f32;
  work: f32;
}

/** An entry holds the four figures in 16 bits each, then a signature and the work. */
const ENTRY_BYTES: usize = 16;
const SIGNATURE: usize = 8;
const WORK: usize = 12;
const BUCKET_BYTES: usize = 4 * ENTRY_BYTES;
const PRECISION: f32 = 256;

let start: usize = 0;
let buckets: u64 = 0;

export function setOutlooks(address: usize, bytes: usize): void {
  start = address;
  buckets = <u64>(bytes / BUCKET_BYTES);
}

/** Each node on the stack has its outlook a page further on. */
export function outlookOf(node: Node): Outlook {
  return changetype<Outlook>(changetype<usize>(node) + 65536);
}

/** Turns an outlook into that of the other side. */
export function turn(outlook: Outlook): void {
  const figures = v128.load(changetype<usize>(outlook));
  v128.store(changetype<usize>(outlook), f32x4.shuffle(figures, figures, 1, 0, 3, 2));
}

export function bucketOf(node: Node): usize {
  return start + BUCKET_BYTES * <usize>(((node.signature >> 16) * buckets) >> 32);
}

function signatureOf(node: Node): u32 {
  return (<u32>node.signature ^ ((<u32>node.bucket) << 11)) | 1;
}

/** The position's own entry, or else the one of its bucket that took the least work. */
function entryFor(node: Node): usize {
  const bucket = bucketOf(node);
  let cheapest = bucket;
  for (let entry = bucket; entry < bucket + BUCKET_BYTES; entry += ENTRY_BYTES) {
    if (load<u32>(entry, SIGNATURE) === signatureOf(node)) return entry;
    if (load<f32>(entry, WORK) < load<f32>(cheapest, WORK)) cheapest = entry;
  }
  return cheapest;
}

/** Reads a position's outlook from the table, if it is there. */
export function recall(node: Node): bool {
  const entry = entryFor(node);
  if (load<u32>(entry, SIGNATURE) !== signatureOf(node)) return false;
  const figures = f32x4.convert_i32x4_s(v128.load16x4_s(entry));
  v128.store(changetype<usize>(outlookOf(node)), f32x4.mul(figures, f32x4.splat(1 / PRECISION)));
  outlookOf(node).work = load<f32>(entry, WORK);
  return true;
}

/** Stores a position's outlook in the table. */
export function note(node: Node): void {
  const entry = entryFor(node);
  const scaled = f32x4.mul(v128.load(changetype<usize>(outlookOf(node))), f32x4.splat(PRECISION));
  const figures = i32x4.trunc_sat_f32x4_s(scaled);
  v128.store64_lane(entry, i16x8.narrow_i32x4_s(figures, figures), 0);
  store<u32>(entry, signatureOf(node), SIGNATURE);
  store<f32>(entry, outlookOf(node).work, WORK);
}

/** Sets a position's outlook from the network alone. */
export function guess(node: Node): void {
  v128.store(changetype<usize>(outlookOf(node)), evaluate(node));
  outlookOf(node).work = 0;
}
