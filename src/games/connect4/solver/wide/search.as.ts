// Alpha-beta to a given depth. A depth that reaches the last empty cell makes it exact.

import { cells, counts, playable, span, total, width, winScore } from './board.as';
import { evaluate, WIN } from './evaluation.as';
import {
  discsAt,
  myThreats,
  play,
  ply,
  safeColumns,
  signature,
  theirThreats,
  undo,
} from './position.as';
import { entryFor } from './table.as';

/** Returned in place of a value when the nodes have run out. */
export const OPEN: i32 = 30_000;
export const UNBOUNDED: i32 = 20_000;
const NO_COLUMN: i32 = 15;

export let nodes: u64 = 0;
let limit: u64 = 0;

export function allow(budget: f64): void {
  limit = nodes + <u64>min(budget, 1e18);
}

/** The value of a win by the disc played after `discs` others, or a draw if there is no room. */
export function winValue(discs: i32): i32 {
  return discs < cells ? WIN + winScore(discs) : 0;
}

/** Moves that make threats come first, then the central ones. */
function priority(column: i32): i32 {
  play(column);
  let threats = 0;
  for (let offset: usize = 0; offset < span; offset += 16) {
    const useful = v128.andnot(theirThreats(offset), i16x8.shl(myThreats(offset), 1));
    const urgent = v128.and(useful, playable(discsAt(offset), offset));
    threats += total(i16x8.add(counts(useful), counts(urgent)));
  }
  undo(column);
  return 8 * threats + min(column, width - 1 - column);
}

/** Writes `columns` at `list`, best first, each in the low four bits of a word. */
function sortColumns(list: usize, columns: u32, favourite: i32, depth: i32): usize {
  let end = list;
  for (; columns; columns &= columns - 1) {
    const column = <i32>ctz(columns);
    let rank = 1000;
    if (column !== favourite) rank = depth > 1 ? priority(column) : min(column, width - 1 - column);
    const item = (rank << 4) | column;
    let at = end;
    for (; at > list && load<i32>(at - 4) < item; at -= 4) store<i32>(at, load<i32>(at - 4));
    store<i32>(at, item);
    end += 4;
  }
  return end;
}

function valueAfter(column: i32, depth: i32, alpha: i32, beta: i32, list: usize): i32 {
  play(column);
  const value = search(depth, -beta, -alpha, list);
  undo(column);
  return value === OPEN ? OPEN : -value;
}

/** The mover must have no win at once. Memory from `list` on is free for lists of moves. */
export function search(depth: i32, alpha: i32, beta: i32, list: usize): i32 {
  if (ply === cells) return 0;
  const columns = safeColumns();
  if (!columns) return -winValue(ply + 1);
  if (ply >= cells - 2) return 0;
  if (winValue(ply + 2) <= alpha) return winValue(ply + 2);
  if (-winValue(ply + 3) >= beta) return -winValue(ply + 3);
  // A forced move costs no depth, so no guess is ever made in the middle of an attack.
  if (!(columns & (columns - 1))) return valueAfter(<i32>ctz(columns), depth, alpha, beta, list);
  if (depth === 0) return evaluate();
  if (nodes >= limit) return OPEN;
  nodes++;

  depth = min(depth, cells - ply);
  const known = entryFor(depth);
  let favourite = NO_COLUMN;
  if (known.signature === signature) {
    favourite = known.column;
    if (<i32>known.depth >= depth) {
      if (known.lower >= beta || known.lower === known.upper) return known.lower;
      if (known.upper <= alpha) return known.upper;
    }
  }

  const end = sortColumns(list, columns, favourite, depth);
  let best = -UNBOUNDED;
  for (let at = list; at < end && best < beta; at += 4) {
    const column = load<i32>(at) & 15;
    const floor = max(alpha, best);
    // After the first move, it is cheaper to show that a move is no better than to value it.
    const ceiling = at === list ? beta : floor + 1;
    let value = valueAfter(column, depth - 1, floor, ceiling, end);
    if (value >= ceiling && value < beta) value = valueAfter(column, depth - 1, floor, beta, end);
    if (value === OPEN) return OPEN;
    if (value > floor) favourite = column;
    best = max(best, value);
  }

  const entry = entryFor(depth);
  entry.signature = signature;
  entry.lower = <i16>(best > alpha ? best : -UNBOUNDED);
  entry.upper = <i16>(best < beta ? best : UNBOUNDED);
  entry.depth = <u8>depth;
  entry.column = <u8>favourite;
  return best;
}
