// Null-window negamax. Every search asks one question, "is the score at least beta?", and answers
// with a lower bound of at least beta or with an upper bound under it.

import { board, cells, lineCells, safeMoves, threats, width, winScore } from './board.as';
import { followUpBound, NO_BOUND } from './follow-up.as';
import { NODE_BYTES, Node, nodeAt } from './node.as';
import { threatPriority } from './ordering.as';
import { locate, lookUp, lowerBound, remember, upperBound } from './table.as';

/** Lets the trainer of the move-ordering network collect positions from real searches. */
declare function onCutoff(me: u64, them: u64, beta: i32, nodes: f64): void;

/** Not a score: the question is still open. */
export const OPEN: i32 = 100;

export let nodes: u64 = 0;
export let limit: u64 = 0;
export let touched: u32 = 0;
export let FLAGS: i32 = 0;
export function setLimit(value: u64): void { limit = value; }

/**
 * Plays out forced moves and tries every bound that needs no search. Returns the answer, or OPEN
 * after writing the position reached into `node`. The mover must have no win at once.
 */
export function settle(
  node: Node,
  me: u64,
  them: u64,
  myThreats: u64,
  theirThreats: u64,
  ply: i32,
  beta: i32,
): i32 {
  let sign = 1;
  while (true) {
    const moves = safeMoves(me | them, theirThreats);
    if (!moves) return -sign * winScore(ply + 1);
    if (ply >= cells() - 2) return 0;
    if (winScore(ply + 2) < beta) return sign * winScore(ply + 2);
    if (-winScore(ply + 3) >= beta) return -sign * winScore(ply + 3);
    if (moves & (moves - 1)) break;

    const mover = me | moves;
    me = them;
    them = mover;
    myThreats = theirThreats & ~moves;
    theirThreats = threats(mover, board() & ~(me | them));
    ply++;
    beta = 1 - beta;
    sign = -sign;
  }

  const bound = FLAGS & 1 ? NO_BOUND : followUpBound(me, them, theirThreats, ply, beta);
  if (bound !== NO_BOUND) return sign * bound;

  // A stone that can no longer be part of a line only fills a cell, whoever played it. Leaving
  // its colour out of the key lets many positions share one entry.
  const empty = board() & ~(me | them);
  const myLines = lineCells(me | empty);
  const theirLines = lineCells(them | empty);
  if (beta > 0 ? !myLines : !theirLines) return 0;
  if (FLAGS & 2) locate(node, me | empty, them | empty, ply); else
  locate(node, myLines | empty, theirLines | empty, ply);
  node.me = me;
  node.them = them;
  node.myThreats = myThreats;
  node.theirThreats = theirThreats;
  node.ply = ply;
  return OPEN;
}

/** Searches a settled position, with its children from `first` on. OPEN means interrupted. */
export function search(node: Node, beta: i32, first: usize): i32 {
  const known = lookUp(node);
  if (lowerBound(known) >= beta) return lowerBound(known);
  if (upperBound(known) < beta) return upperBound(known);
  const nodesBefore = nodes++;
  if (nodesBefore >= limit) return OPEN;

  const ply = node.ply;
  const stones = node.me | node.them;
  let best = -OPEN;
  let end = first;
  for (let moves = safeMoves(stones, node.theirThreats); moves; moves &= moves - 1) {
    const move = moves & (0 - moves);
    const me = node.me | move;
    const myThreats = threats(me, board() & ~(stones | move));
    const child = nodeAt(end);
    const answer = settle(child, node.them, me, node.theirThreats, myThreats, ply + 1, 1 - beta);
    if (answer === OPEN) {
      child.move = move;
      child.priority = threatPriority(move, stones, myThreats, node.theirThreats);
      end += NODE_BYTES;
    } else {
      if (-answer >= beta) return -answer;
      best = max(best, -answer);
    }
  }

  // WebAssembly has no prefetch, but loads in a tight loop wait for memory side by side.
  let touch: u32 = 0;
  for (let at = first; at < end; at += NODE_BYTES) touch |= load<u32>(nodeAt(at).bucket);
  touched = touch;

  for (let at = first; at < end; at += NODE_BYTES) {
    const child = nodeAt(at);
    const bounds = lookUp(child);
    const floor = (child.ply ^ ply) & 1 ? -upperBound(bounds) : lowerBound(bounds);
    if (floor >= beta) {
      remember(node, floor, upperBound(known), 1);
      return floor;
    }
  }

  for (let left = end - first; left; left -= NODE_BYTES) {
    let child = nodeAt(first);
    for (let at = first + NODE_BYTES; at < end; at += NODE_BYTES) {
      child = select<Node>(nodeAt(at), child, nodeAt(at).priority > child.priority);
    }
    child.priority = i32.MIN_VALUE;
    const sameSide = ((child.ply ^ ply) & 1) === 0;
    const answer = search(child, sameSide ? beta : 1 - beta, end);
    if (answer === OPEN) return OPEN;
    best = max(best, sameSide ? answer : -answer);
    if (best >= beta) {
      remember(node, best, upperBound(known), nodes - nodesBefore);
      if (isDefined(TRAINING)) onCutoff(node.me, node.them, beta, <f64>(nodes - nodesBefore));
      return best;
    }
  }
  remember(node, lowerBound(known), best, nodes - nodesBefore);
  return best;
}
