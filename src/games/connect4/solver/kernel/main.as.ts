// What the kernel for boards of up to 64 cells offers to JavaScript. ../kernel.ts describes each
// function.

import { prove } from './best-first.as';
import { board, columnCells, count, playable, setSize, threats, winScore } from './board.as';
import { setNetwork, setParent } from './network.as';
import { NODE_BYTES, Node, nodeAt } from './node.as';
import { guess, outlookOf, recall, setOutlooks, turn } from './outlook.as';
import { allow, nodes, search } from './search.as';
import { OPEN, outcomeAfter, settle } from './settle.as';
import { locate, setTable } from './table.as';

/** The end of a thread's page, beyond the deepest stack. */
const SCRATCH: usize = 60 * 1024;

let stack: usize = 0;
let guided: bool = false;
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
  stack = stackAt;
  guided = EIGHT && weights !== 0;
  const outlookBytes = guided ? bytes / 4 : 0;
  setTable(table + outlookBytes, bytes - outlookBytes);
  if (EIGHT && guided) {
    setNetwork(weights, stackAt + SCRATCH);
    setOutlooks(table, outlookBytes);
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

function setOutlook(node: Node, networkOnly: bool): void {
  if (!networkOnly && recall(node)) return;
  setParent(node);
  guess(node);
}

/** The best-first search only knows results, so the depth-first search takes questions about a score. */
function ask(root: Node, beta: i32): i32 {
  if (!EIGHT || !guided || beta < 0 || beta > 1) return search(root, beta, stack + NODE_BYTES);
  setOutlook(root, false);
  return prove(root, beta, u64.MAX_VALUE, stack + NODE_BYTES);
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
  if (!isTurned(root)) return ask(root, beta);
  const answer = ask(root, 1 - beta);
  return answer === OPEN ? OPEN : -answer;
}

/** Plays out the forced moves into the node at `stack`. Returns false if that decides the result. */
function settleRoot(): bool {
  // The position is reached as the child of a parent that plays nothing.
  const parent = nodeAt(stack + NODE_BYTES);
  parent.me = them;
  parent.them = me;
  parent.theirThreats = threats(me, board() & ~(me | them));
  parent.ply = count(me | them) - 1;
  const root = nodeAt(stack);
  if (parent.theirThreats & playable(me | them) || outcomeAfter(parent, 0, root) !== OPEN) {
    return false;
  }
  locate(root);
  return true;
}

/** Whether the forced moves have left the other side to move. */
function isTurned(root: Node): bool {
  return ((root.ply ^ count(me | them)) & 1) === 1;
}

export function outlook(networkOnly: bool): usize {
  if (!EIGHT || !settleRoot()) return 0;
  const root = nodeAt(stack);
  setOutlook(root, networkOnly);
  if (isTurned(root)) turn(outlookOf(root));
  return changetype<usize>(outlookOf(root));
}
