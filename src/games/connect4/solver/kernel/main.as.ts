// What the kernel offers to JavaScript. See kernel.ts for the other side.

import { board, cells, columnCells, count, playable, setSize, threats, winScore } from './board.as';
import { NODE_BYTES, nodeAt } from './node.as';
import { nodes, OPEN, search, setLimit, settle } from './search.as';
import { setTable } from './table.as';
export { FLAGS } from './search.as';
export { MIRROR_PLIES, NEAR_CELLS, NEAR_MAX } from './table.as';

let stack: usize = 0;
let me: u64 = 0;
let them: u64 = 0;

export function setUp(width: i32, height: i32, stackAt: usize, table: usize, bytes: usize): void {
  setSize(width, height);
  setTable(table, bytes);
  stack = stackAt;
}

export function clearBoard(): void {
  me = 0;
  them = 0;
}

export function drop(column: i32): void {
  const mover = me | (playable(me | them) & columnCells(column));
  me = them;
  them = mover;
}

export function nodeCount(): f64 {
  return <f64>nodes;
}

/** Asks whether the score is at least `beta`; gives up with OPEN after `budget` nodes. */
export function probe(beta: i32, budget: f64): i32 {
  const ply = count(me | them);
  const empty = board() & ~(me | them);
  const myThreats = threats(me, empty);
  if (myThreats & playable(me | them)) return winScore(ply);

  const root = nodeAt(stack);
  const settled = settle(root, me, them, myThreats, threats(them, empty), ply, beta);
  if (settled !== OPEN) return settled;
  setLimit(nodes + <u64>budget);
  if (((root.ply ^ ply) & 1) === 0) return search(root, beta, stack + NODE_BYTES);
  const answer = search(root, 1 - beta, stack + NODE_BYTES);
  return answer === OPEN ? OPEN : -answer;
}

export function setPosition(mover: u64, other: u64): void {
  me = mover;
  them = other;
}
