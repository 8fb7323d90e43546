// Null-window negamax. Every search asks one question, "is the score at least beta?", and answers
// with a lower bound of at least beta or with an upper bound under it.

import { board, cells, safeMoves, threats } from './board.as';
import { NODE_BYTES, Node, nodeAt, sameSide } from './node.as';
import { priority } from './ordering.as';
import { bucketOf } from './outlook.as';
import { OPEN, settle } from './settle.as';
import { locate, lookUp, lowerBound, remember, upperBound } from './table.as';
import { claim, currentRound, isClaimed, release } from './threads.as';

/** With fewer empty cells, a search is too short for threads to divide. */
const SHARING_CELLS: i32 = 18;

/** The `priority` of a child that needs no more search. */
export const CLOSED: i32 = i32.MIN_VALUE;
/** This is taken off the priority of a child that another thread is searching. */
const PUT_OFF: i32 = 1 << 24;

export let nodes: u64 = 0;
/** The end of the list that `listChildren` last wrote. */
export let listEnd: usize = 0;
let limit: u64 = 0;
let round: i32 = 0;

export function allow(budget: f64, forRound: i32): void {
  limit = nodes + <u64>min(budget, 1e18);
  round = forRound;
}

/** Counts work that is done outside this search. */
export function spend(count: u64): void {
  nodes += count;
}

/** Whether the nodes allowed are spent, or the threads have gone on to another question. */
export function isInterrupted(): bool {
  return nodes >= limit || (SHARED && currentRound() !== round);
}

/**
 * Writes the children that need a search on the stack, from `first` to `listEnd`, and returns the best
 * score among the other children. It stops early at one that reaches `beta`.
 */
export function listChildren(node: Node, beta: i32, first: usize, bestFirst: bool): i32 {
  const ply = node.ply;
  const them = node.them;
  const theirThreats = node.theirThreats;
  const discs = node.me | them;
  let best = -OPEN;
  let end = first;
  for (let moves = safeMoves(discs, theirThreats); moves; moves &= moves - 1) {
    const move = moves & (0 - moves);
    const me = node.me | move;
    const mine = inline.always(threats(me, board() & ~(discs | move)));
    const child = nodeAt(end);
    const answer = inline.always(settle(child, them, me, theirThreats, mine, ply + 1, 1 - beta));
    if (answer === OPEN) {
      child.priority = bestFirst ? 0 : priority(node, move, mine);
      end += NODE_BYTES;
    } else if (-answer >= beta) return -answer;
    else best = max(best, -answer);
  }
  listEnd = end;
  return best;
}

/**
 * Looks the children up in the table, and returns the best bound that it gives. For the best-first
 * search, it also closes the children that cannot reach `beta`.
 */
export function consultTable(node: Node, beta: i32, first: usize, bestFirst: bool): i32 {
  const end = listEnd;
  for (let at = first; at < end; at += NODE_BYTES) locate(nodeAt(at));
  // WebAssembly has no prefetch, but the loads of a tight loop wait for memory side by side.
  let touched: u32 = 0;
  for (let at = first; at < end; at += NODE_BYTES) {
    touched |= load<u32>(nodeAt(at).bucket) | (bestFirst ? load<u32>(bucketOf(nodeAt(at))) : 0);
  }
  store<u32>(end, touched);

  let best = -OPEN;
  for (let at = first; at < end; at += NODE_BYTES) {
    const child = nodeAt(at);
    const bounds = lookUp(child);
    const floor = sameSide(node, child) ? lowerBound(bounds) : -upperBound(bounds);
    if (floor >= beta) return floor;
    const ceiling = sameSide(node, child) ? upperBound(bounds) : -lowerBound(bounds);
    if (!bestFirst || ceiling >= beta) continue;
    child.priority = CLOSED;
    best = max(best, ceiling);
  }
  return best;
}

function mostPromising(first: usize, end: usize): Node {
  let best = first;
  let highest = nodeAt(first).priority;
  for (let at = first + NODE_BYTES; at < end; at += NODE_BYTES) {
    best = select<usize>(at, best, nodeAt(at).priority > highest);
    highest = max(highest, nodeAt(at).priority);
  }
  return nodeAt(best);
}

/**
 * Searches a position that has been through `settle` and `locate`, and keeps its children on the stack
 * from `first` on. Returns OPEN if it is interrupted.
 */
export function search(node: Node, beta: i32, first: usize): i32 {
  const known = lookUp(node);
  if (lowerBound(known) >= beta) return lowerBound(known);
  if (upperBound(known) < beta) return upperBound(known);
  if (inline.always(isInterrupted())) return OPEN;
  const nodesBefore = nodes++;

  let best = inline.always(listChildren(node, beta, first, false));
  if (best >= beta) return best;
  const end = listEnd;
  best = max(best, inline.always(consultTable(node, beta, first, false)));

  const sharing = SHARED && cells() - node.ply > SHARING_CELLS;
  for (let left = end - first; left && best < beta; ) {
    const child = mostPromising(first, end);
    // All threads take the first move together, as it usually makes the others needless.
    if (sharing && left !== end - first && child.priority > -PUT_OFF / 2 && isClaimed(child)) {
      child.priority -= PUT_OFF;
      continue;
    }
    child.priority = CLOSED;
    left -= NODE_BYTES;
    if (sharing) claim(child);
    const answer = search(child, sameSide(node, child) ? beta : 1 - beta, end);
    if (sharing) release(child);
    if (answer === OPEN) return OPEN;
    best = max(best, sameSide(node, child) ? answer : -answer);
  }

  if (best >= beta) remember(node, best, upperBound(known), nodes - nodesBefore);
  else remember(node, lowerBound(known), best, nodes - nodesBefore);
  return best;
}

/** Searches for `budget` nodes, even if fewer than that are still allowed. */
export function searchWithin(node: Node, beta: i32, first: usize, budget: u64): i32 {
  const allowed = limit;
  limit = nodes + budget;
  const answer = search(node, beta, first);
  limit = allowed;
  return answer;
}
