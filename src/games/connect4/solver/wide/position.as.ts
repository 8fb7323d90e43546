// The one position that the wide search changes in place, and the boards derived from it.

import {
  BOARD_BYTES,
  columnAt,
  columnsOf,
  completions,
  MARGIN,
  playable,
  setSize,
  span,
  whole,
} from './board.as';

export let ply: i32 = 0;
/** The boards of the side to move and of its opponent; they swap at each move. */
export let me: usize = 0;
export let them: usize = 0;
/** Two independent hashes of the position: one picks its bucket, the other recognises it there. */
export let spot: u32 = 0;
export let signature: u64 = 0;
/** A board for intermediate results. */
export let scratch: usize = 0;
let threatBoards: usize = 0;

/** Returns the first address left free. */
export function layOut(width: i32, height: i32, at: usize): usize {
  setSize(width, height, at + MARGIN);
  me = whole + BOARD_BYTES;
  them = me + BOARD_BYTES;
  scratch = them + BOARD_BYTES;
  threatBoards = at + 4 * BOARD_BYTES;
  return threatBoards + 32 * <usize>(width * height + 2);
}

export function clear(): void {
  memory.fill(me, 0, 32);
  memory.fill(them, 0, 32);
  ply = 0;
  spot = 0;
  signature = 0;
}

export function discsAt(offset: usize): v128 {
  return v128.or(v128.load(me + offset), v128.load(them + offset));
}

/** The threats of the side that has just moved. Each ply keeps its own, so undoing is free. */
export function theirThreats(offset: usize): v128 {
  return v128.load(threatBoards + 32 * <usize>(ply + 1) + offset);
}

export function myThreats(offset: usize): v128 {
  return v128.andnot(v128.load(threatBoards + 32 * <usize>ply + offset), discsAt(offset));
}

/** The cell that a disc would reach in `column`, as a bit of that column. */
export function landing(column: i32): u32 {
  return (columnAt(me, column) | columnAt(them, column)) + 1;
}

/** Adds or removes a disc of the side to move. */
function toggle(column: i32, cell: u32): void {
  store<u16>(me + 2 * column, columnAt(me, column) ^ cell);
  let hash = <u64>(32 * column + 2 * <i32>ctz(cell) + (ply & 1) + 1) * 0x9e3779b97f4a7c15;
  hash = (hash ^ (hash >> 30)) * 0xbf58476d1ce4e5b9;
  hash = (hash ^ (hash >> 27)) * 0x94d049bb133111eb;
  signature ^= hash ^ (hash >> 31);
  spot ^= <u32>((hash * 0xd6e8feb86659fd93) >> 32);
}

function swapSides(): void {
  const mover = me;
  me = them;
  them = mover;
}

export function play(column: i32): void {
  toggle(column, landing(column));
  swapSides();
  ply++;
  for (let offset: usize = 0; offset < span; offset += 16) {
    const empty = v128.andnot(v128.load(whole + offset), discsAt(offset));
    const threats = v128.and(completions(them + offset), empty);
    v128.store(threatBoards + 32 * <usize>(ply + 1) + offset, threats);
  }
}

export function undo(column: i32): void {
  ply--;
  swapSides();
  toggle(column, landing(column) >> 1);
}

/** The columns that win at once, a bit each. */
export function winningColumns(): u32 {
  let columns: u32 = 0;
  for (let offset: usize = 0; offset < span; offset += 16) {
    columns |= columnsOf(v128.and(myThreats(offset), playable(discsAt(offset), offset)), offset);
  }
  return columns;
}

/** The columns after which the opponent cannot win at once, a bit each. */
export function safeColumns(): u32 {
  let blocks: u32 = 0;
  let safe: u32 = 0;
  for (let offset: usize = 0; offset < span; offset += 16) {
    const moves = playable(discsAt(offset), offset);
    const threats = theirThreats(offset);
    blocks |= columnsOf(v128.and(moves, threats), offset);
    safe |= columnsOf(v128.andnot(moves, i16x8.shr_u(threats, 1)), offset);
  }
  if (blocks & (blocks - 1)) return 0;
  return blocks ? blocks & safe : safe;
}
