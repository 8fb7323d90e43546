// What the kernel for boards of up to 64 cells offers to JavaScript. ../kernel.ts describes each
// function.

import {
  board,
  columnCells,
  count,
  mirror,
  playable,
  setSize,
  threats,
  winScore,
} from './board.as';
import { look, setNotes } from './look-ahead.as';
import { setNetwork } from './network.as';

import { NODE_BYTES, nodeAt } from './node.as';
import { allow, nodes, search } from './search.as';
import { OPEN, settle } from './settle.as';
import { locate, setTable } from './table.as';

/** The end of a thread's page, beyond the deepest stack. */
const SCRATCH: usize = 60 * 1024;

let stack: usize = 0;
let me: u64 = 0;
let them: u64 = 0;

export function setUp(
  width: i32,
  height: i32,
  stackAt: usize,
  table: usize,
  bytes: usize,
  weights: usize,
): void {
  setSize(width, height);
  setTable(table, bytes);
  stack = stackAt;
  if (EIGHT) {
    setNetwork(weights, stackAt + SCRATCH);
    setNotes(table, bytes);
  }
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

export function lookAhead(depth: i32, budget: f64, alpha: i32, beta: i32): i32 {
  if (!EIGHT) return unreachable();
  allow(budget, 0);
  // The network is not quite symmetric, so a position and its mirror image are seen one way round.
  const flip = mirror(me) < me || (mirror(me) === me && mirror(them) < them);
  return look(flip ? mirror(me) : me, flip ? mirror(them) : them, depth, alpha, beta, stack);
}
