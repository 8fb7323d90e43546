// What the network sees of a position: the state of each line of four, and of each empty cell that
// is playable or a threat, and how many lines the rows' parity leaves each side. Each state is a row
// of the first layer's weights.
//
// The sides are the closer, who would drop the last disc, and the opener. A board of seven rows
// is seen as the top of 8x8, over a row that is of no use to either, so one network serves both.

import {
  above,
  board,
  cells,
  count,
  foursAcross,
  foursFalling,
  foursRising,
  height,
  playable,
  topParity,
} from './board.as';
import { Node } from './node.as';

/** A line is empty, or has one to three discs of one side. One with discs of both sides has no row. */
const LINE_STATES: u32 = 29;
const STACK_STATES: u32 = 7;
const CELL_STATES: u32 = 7;
const SHARE_STATES: u32 = 10;

// A slot is a line, a cell or a side's share.
const ACROSS: u32 = 0;
const RISING: u32 = 40;
const FALLING: u32 = 65;
const STACKS: u32 = 90;
const CELLS: u32 = 130;
const SHARES: u32 = 194;
export const SLOTS: u32 = 196;

/** Row 0 is all zeros, and stands for no feature. */
const STACK_ROWS: u32 = 1 + STACKS * LINE_STATES;
const CELL_ROWS: u32 = STACK_ROWS + (CELLS - STACKS) * STACK_STATES;
const SHARE_ROWS: u32 = CELL_ROWS + (SHARES - CELLS) * CELL_STATES;
export const ROWS: u32 = SHARE_ROWS + 2 * SHARE_STATES;

const EVERY_COLUMN: u64 = 0x0101010101010101;
const LEFT_COLUMNS: u64 = 0xff_ffff_ffff;
const LOW_ROWS: u64 = EVERY_COLUMN * 0b11111;

// The position that the next ones are compared with: the row of each slot as 16 bits, and its sets.
let slots: usize = 0;
let keptOpener: u64 = 0;
let keptCloser: u64 = 0;
let keptOpenerThreats: u64 = 0;
let keptCloserThreats: u64 = 0;
let keptCovered: u64 = 0;
let keptLandings: u64 = 0;

// The position whose changes are being listed.
let opener: u64 = 0;
let closer: u64 = 0;
let openerThreats: u64 = 0;
let closerThreats: u64 = 0;
let covered: u64 = 0;
let landings: u64 = 0;
let keeps: bool = false;

/** Starts from no position at all, so that the next one lists all its features. */
export function resetFeatures(slotsAt: usize): void {
  slots = slotsAt;
  memory.fill(slots, 0, 2 * SLOTS);
  keptOpener = keptCloser = <u64>-1;
  keptOpenerThreats = keptCloserThreats = keptCovered = keptLandings = 0;
}

export function closerMoves(node: Node): bool {
  return ((cells() - node.ply) & 1) === 1;
}

function put(end: usize, slot: u32, row: u32): usize {
  const before = <u32>load<u16>(slots + 2 * slot);
  if (keeps) store<u16>(slots + 2 * slot, <u16>row);
  store<u32>(end, before | (row << 16));
  return end + 4 * <usize>(before !== row);
}

/** The four cells of a line as four bits, brought together by one multiplication. */
function pattern(discs: u64, start: u64, step: u32): u32 {
  const line = 1 | (1 << step) | (1 << (2 * step)) | (1 << (3 * step));
  const gather = (1 << 28) | (1 << (29 - step)) | (1 << (30 - 2 * step)) | (1 << (31 - 3 * step));
  return ((<u32>(discs >> start) & line) * gather) >>> 28;
}

/** The first cells of the lines that cross `set`. */
function crossing(set: u64, step: u32): u64 {
  const pairs = set | (set >> step);
  return pairs | (pairs >> (2 * step));
}

function putLines(end: usize, changed: u64, step: u32, starts: u64, first: u32): usize {
  for (let left = crossing(changed, step) & starts; left; left &= left - 1) {
    const start = ctz(left);
    const slot = first + <u32>start - (step === 8 ? 0 : 3 * (<u32>start >> 3));
    const openers = inline.always(pattern(opener, start, step));
    const closers = inline.always(pattern(closer, start, step));
    const row = 1 + slot * LINE_STATES + select<u32>(14 + closers, openers, closers);
    end = inline.always(put(end, slot, select<u32>(0, row, openers * closers)));
  }
  return end;
}

function putStacks(end: usize, changed: u64): usize {
  for (let left = crossing(changed, 1) & LOW_ROWS; left; left &= left - 1) {
    const start = ctz(left);
    const stack = <u32>start - 3 * (<u32>start >> 3);
    const openers = popcnt(<u32>(opener >> start) & 15);
    const closers = popcnt(<u32>(closer >> start) & 15);
    const row = STACK_ROWS + stack * STACK_STATES + select<u32>(3 + closers, openers, closers);
    end = inline.always(put(end, STACKS + stack, select<u32>(0, row, openers * closers)));
  }
  return end;
}

function has(set: u64, cell: u64): u32 {
  return <u32>(set >> cell) & 1;
}

function putCells(end: usize, changed: u64): usize {
  for (let left = changed; left; left &= left - 1) {
    const cell = ctz(left);
    const state = has(openerThreats, cell) + 2 * has(closerThreats, cell) + 3 * has(covered, cell);
    const row = CELL_ROWS + <u32>cell * CELL_STATES + state;
    const present = state | has(landings, cell);
    end = inline.always(put(end, CELLS + <u32>cell, select<u32>(row, 0, present)));
  }
  return end;
}

/** The lines within `share` that have no parallel one within `other` under them. */
function linesLeft(share: u64, other: u64): u32 {
  const lines =
    count(foursAcross(share) & ~above(foursAcross(other))) +
    count(foursRising(share) & ~above(foursRising(other))) +
    count(foursFalling(share) & ~above(foursFalling(other)));
  return min<u32>(lines, SHARE_STATES - 1);
}

/** What each side would get if the closer answered every move in the same column. */
function putShares(end: usize, node: Node): usize {
  const discs = node.me | node.them;
  const claims = topParity() & ~(discs | playable(discs));
  const closers = select<u64>(node.me, node.them, closerMoves(node)) | claims;
  const openers = board() & ~closers;
  end = put(end, SHARES, SHARE_ROWS + inline.always(linesLeft(openers, closers)));
  return put(
    end,
    SHARES + 1,
    SHARE_ROWS + SHARE_STATES + inline.always(linesLeft(closers, openers)),
  );
}

/** The row of the same feature in the first column and the lowest row of its parity. */
export function kindOf(row: u32): u32 {
  if (row === 0 || row >= SHARE_ROWS) return row;
  if (row >= CELL_ROWS) return CELL_ROWS + ((row - CELL_ROWS) % (2 * CELL_STATES));
  const stack = row >= STACK_ROWS;
  const states = stack ? STACK_STATES : LINE_STATES;
  const slot = stack ? STACKS + (row - STACK_ROWS) / states : (row - 1) / states;
  const first = stack ? STACKS : slot >= FALLING ? FALLING : slot >= RISING ? RISING : ACROSS;
  const parity = ((slot - first) % (first === ACROSS ? 8 : 5)) & 1;
  return row - (slot - first - parity) * states;
}

/**
 * Compares a position with the one last kept. Writes a word at `list` for each slot that
 * differs, its old row in the low half and its new one in the high half, and returns the list's end.
 */
export function listChanges(node: Node, list: usize, keep: bool): usize {
  const lift = <u64>(8 - height());
  const floor = EVERY_COLUMN * lift;
  const closing = closerMoves(node);
  const mine = node.myThreats;
  const theirs = node.theirThreats;
  opener = (select<u64>(node.them, node.me, closing) << lift) | floor;
  closer = (select<u64>(node.me, node.them, closing) << lift) | floor;
  openerThreats = select<u64>(theirs, mine, closing) << lift;
  closerThreats = select<u64>(mine, theirs, closing) << lift;
  covered = ((mine & above(theirs)) | (theirs & above(mine))) << lift;
  landings = playable(node.me | node.them) << lift;

  const discs = (opener ^ keptOpener) | (closer ^ keptCloser);
  const marks =
    (openerThreats ^ keptOpenerThreats) |
    (closerThreats ^ keptCloserThreats) |
    (covered ^ keptCovered) |
    (landings ^ keptLandings);
  keeps = keep;
  if (keep) {
    keptOpener = opener;
    keptCloser = closer;
    keptOpenerThreats = openerThreats;
    keptCloserThreats = closerThreats;
    keptCovered = covered;
    keptLandings = landings;
  }

  let end = inline.always(putLines(list, discs, 8, LEFT_COLUMNS, ACROSS));
  end = inline.always(putLines(end, discs, 9, LEFT_COLUMNS & LOW_ROWS, RISING));
  end = inline.always(putLines(end, discs, 7, LEFT_COLUMNS & (LOW_ROWS << 3), FALLING - 3));
  return putShares(putCells(putStacks(end, discs), marks), node);
}
