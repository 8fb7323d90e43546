// What the kernel for boards of up to 64 cells offers to JavaScript. ../kernel.ts describes each
// function.

import { board, columnCells, count, playable, setSize, threats, winScore } from './board.as';
import { NODE_BYTES, nodeAt } from './node.as';
import { allow, nodes, search } from './search.as';
import { OPEN, settle } from './settle.as';
import { locate, setTable } from './table.as';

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

export function drop(column: i32): i32 {
  const move = playable(me | them) & columnCells(column);
  if (!move) return 1;
  const mover = me;
  me = them;
  them = mover | move;
  return threats(mover, move) ? 2 : 0;
}

export function nodeCount(): f64 {
  return <f64>nodes;
}

export function probe(beta: i32, budget: f64, round: i32): i32 {
  const ply = count(me | them);
  const empty = board() & ~(me | them);
  const myThreats = threats(me, empty);
  if (myThreats & playable(me | them)) return winScore(ply);

  const root = nodeAt(stack);
  const settled = settle(root, me, them, myThreats, threats(them, empty), ply, beta);
  if (settled !== OPEN) return settled;
  locate(root);
  allow(budget, round);
  if (((root.ply ^ ply) & 1) === 0) return search(root, beta, stack + NODE_BYTES);
  const answer = search(root, 1 - beta, stack + NODE_BYTES);
  return answer === OPEN ? OPEN : -answer;
}
