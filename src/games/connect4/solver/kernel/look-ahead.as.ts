// Alpha-beta to a depth on the network's values, for openings that the exact search cannot finish.
// It looks less far after moves that the network dislikes, so it proves nothing.

import { board, count, playable, safeMoves, threats } from './board.as';
import { chance, evaluate, lossOdds, winOdds } from './network.as';
import { NODE_BYTES, Node, nodeAt, sameSide } from './node.as';
import { mostPromising, SEARCHED, takeNode } from './search.as';
import { OPEN, outcomeAfter } from './settle.as';
import { locate } from './table.as';

/** The value of a win. */
const SURE: i32 = 1000;
/** A move loses a ply of depth for each such step that it looks worse than the best. */
const STEP_DOWN: i32 = 200;
/** A position this far beyond the question, for each ply left, is taken at its face value. */
const MARGIN: i32 = 200;

@unmanaged
class Note {
  signature: u32;
  lower: i16;
  upper: i16;
  depth: i32;
  /** The best child's place among the others. */
  favourite: u32;
}

let notes: usize = 0;
let noteCount: u64 = 0;

export function setNotes(address: usize, bytes: usize): void {
  notes = address;
  noteCount = <u64>(bytes / offsetof<Note>());
}

function noteOf(node: Node): Note {
  const index = ((node.signature >> 16) * noteCount) >> 32;
  return changetype<Note>(notes + <usize>index * offsetof<Note>());
}

function guess(node: Node): i32 {
  evaluate(node);
  return <i32>(<f32>SURE * (chance(winOdds) - chance(lossOdds)));
}

/** `face` is the network's own value of `child`, like the result, for the side to move in `node`. */
function valueAfter(
  node: Node,
  child: Node,
  face: i32,
  depth: i32,
  alpha: i32,
  beta: i32,
  first: usize,
): i32 {
  if (depth <= 0 || face - MARGIN * depth >= beta || face + MARGIN * depth <= alpha) return face;
  if (sameSide(node, child)) return alphaBeta(child, depth, alpha, beta, first);
  const value = alphaBeta(child, depth, -beta, -alpha, first);
  return value === OPEN ? OPEN : -value;
}

function alphaBeta(node: Node, depth: i32, alpha: i32, beta: i32, first: usize): i32 {
  locate(node);
  const note = noteOf(node);
  const known = note.signature === <u32>node.signature;
  if (known && note.depth >= depth) {
    if (note.lower >= beta || note.lower === note.upper) return note.lower;
    if (note.upper <= alpha) return note.upper;
  }
  if (!takeNode()) return OPEN;

  let best = -SURE;
  let end = first;
  for (let moves = safeMoves(node.me | node.them, node.theirThreats); moves; moves &= moves - 1) {
    const child = nodeAt(end);
    const outcome = outcomeAfter(node, moves & (0 - moves), child);
    if (outcome === 1) return SURE;
    if (outcome === 0) best = 0;
    if (outcome !== OPEN) continue;
    child.priority = sameSide(node, child) ? guess(child) : -guess(child);
    if (depth === 1 && child.priority >= beta) return child.priority;
    end += NODE_BYTES;
  }

  const brightest = end > first ? mostPromising(first, end).priority : 0;
  let favourite =
    known && first + note.favourite < end
      ? nodeAt(first + note.favourite)
      : mostPromising(first, end);
  for (let left = end - first; left && best < beta; left -= NODE_BYTES) {
    const leading = left === end - first;
    const child = leading ? favourite : mostPromising(first, end);
    const face = child.priority;
    child.priority = SEARCHED;
    const floor = max(alpha, best);
    let value = floor + 1;
    if (!leading) {
      const less = depth - 1 - (brightest - face + STEP_DOWN / 2) / STEP_DOWN;
      value = valueAfter(node, child, face, less, floor, floor + 1, end);
    }
    if (value > floor && value !== OPEN)
      value = valueAfter(node, child, face, depth - 1, floor, beta, end);
    if (value === OPEN) return OPEN;
    if (value > floor) favourite = child;
    best = max(best, value);
  }

  note.signature = <u32>node.signature;
  note.lower = <i16>(best > alpha ? best : -SURE);
  note.upper = <i16>(best < beta ? best : SURE);
  note.depth = depth;
  note.favourite = <u32>(changetype<usize>(favourite) - first);
  return best;
}

/** The value for `me`, to move, or a bound outside the window. OPEN if the nodes run out. */
export function look(me: u64, them: u64, depth: i32, alpha: i32, beta: i32, stack: usize): i32 {
  const empty = board() & ~(me | them);
  // The position is reached as the child of a parent that plays nothing.
  const parent = nodeAt(stack);
  parent.me = them;
  parent.them = me;
  parent.theirThreats = threats(me, empty);
  parent.ply = count(me | them) - 1;
  if (parent.theirThreats & playable(me | them)) return SURE;
  const root = nodeAt(stack + NODE_BYTES);
  const outcome = outcomeAfter(parent, 0, root);
  if (outcome !== OPEN) return -SURE * outcome;
  const turned = sameSide(parent, root);
  const low = max(-SURE, turned ? -beta : alpha);
  const high = min(SURE, turned ? -alpha : beta);
  const value =
    depth === 0 ? guess(root) : alphaBeta(root, depth, low, high, stack + 2 * NODE_BYTES);
  return value === OPEN || !turned ? value : -value;
}
