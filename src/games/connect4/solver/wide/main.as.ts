// What the wide kernel offers to JavaScript. ../kernel.ts describes each function.

import { cells, height, winScore } from './board.as';
import { WIN } from './evaluation.as';
import { clear, landing, layOut, play, ply, winningColumns } from './position.as';
import { allow, nodes, OPEN, search, UNBOUNDED, winValue } from './search.as';
import { setTable } from './table.as';

let lists: usize = 0;

export function setUp(width: i32, rows: i32, stack: usize, table: usize, bytes: usize): void {
  lists = layOut(width, rows, stack);
  setTable(table, bytes);
}

export function clearBoard(): void {
  clear();
}

export function drop(column: i32): i32 {
  if (landing(column) >> height) return 1;
  const wins = (winningColumns() >> column) & 1;
  play(column);
  return wins ? 2 : 0;
}

export function nodeCount(): f64 {
  return <f64>nodes;
}

export function lookAhead(depth: i32, budget: f64): i32 {
  if (winningColumns()) return winValue(ply);
  allow(budget);
  return search(depth, -UNBOUNDED, UNBOUNDED, lists);
}

export function probe(beta: i32, budget: f64, _round: i32): i32 {
  if (winningColumns()) return winScore(ply);
  allow(budget);
  const target = beta > 0 ? WIN + beta : beta < 0 ? beta - WIN : 0;
  const value = search(cells, target - 1, target, lists);
  if (value === OPEN || value === 0) return value;
  return value > 0 ? value - WIN : value + WIN;
}
