// Perfect play from a position. Every function here returns undefined if the budget ends first.

import type { Budget } from './budget.ts';
import { ranked } from './column-value.ts';
import { estimateColumns } from './estimate.ts';
import { type Goal, Position } from './position.ts';
import { opposite } from './score.ts';

/** A position's score, and a column that achieves it. */
export interface BestMove {
  readonly score: number;
  readonly column: number;
}

/** A line that only has to keep the result still takes a perfect move that costs so few nodes. */
const QUICK_NODES = 5000;

export async function bestMove(position: Position, budget: Budget): Promise<BestMove | undefined> {
  const score = await position.solve('score', budget);
  if (score === undefined) return undefined;
  const children = await position.children();
  if (children.some((child) => child.score === undefined)) {
    // Proving the score leaves one best move in the table, so the others need not be refuted.
    if ((await position.probe(score, budget)) === undefined) return undefined;
    for (const child of children) {
      child.ask([1 - score], 1);
      if (child.high <= -score) return { score, column: child.column };
    }
  }
  for (const child of children) {
    const isWorse = await child.reaches(1 - score, budget);
    if (isWorse === undefined) return undefined;
    if (!isWorse) return { score, column: child.column };
  }
  throw new Error(`No column has the position's score of ${score}`);
}

/** Asking whether each move keeps the score costs far less than finding its own score. */
export async function bestColumns(
  position: Position,
  budget: Budget,
): Promise<number[] | undefined> {
  const score = await position.solve('score', budget);
  if (score === undefined) return undefined;
  const columns: number[] = [];
  for (const child of await position.children()) {
    const isWorse = await child.reaches(1 - score, budget);
    if (isWorse === undefined) return undefined;
    if (!isWorse) columns.push(child.column);
  }
  return columns.sort((a, b) => a - b);
}

export async function columnScores(
  position: Position,
  budget: Budget,
): Promise<(number | null)[] | undefined> {
  const scores = new Array<number | null>(position.searcher.width).fill(null);
  for (const child of await position.children()) {
    const score = await child.solve('score', budget);
    if (score === undefined) return undefined;
    scores[child.column] = opposite(score);
  }
  return scores;
}

/** A column that is proven to keep the result, though perhaps not the score. */
async function soundColumn(position: Position, budget: Budget): Promise<number | undefined> {
  const perfect = await bestMove(position, budget.share(0.05, QUICK_NODES));
  if (perfect) return perfect.column;
  // After a proof the table holds the answer, so the first try has no nodes to search with.
  for (const within of [budget.share(1, 0), budget]) {
    const afresh = await Position.after(position.searcher, position.moves);
    const columns = ranked(await estimateColumns(afresh, within, 'win'));
    const [best] = columns;
    if (best?.result === 1 || columns.every(({ result }) => result !== undefined)) {
      return best?.column;
    }
  }
  return undefined;
}

/** The columns to the end of the game, each of which keeps the score or the result. */
export async function bestLine(
  start: Position,
  budget: Budget,
  goal: Goal,
): Promise<number[] | undefined> {
  let position: Position | undefined = start;
  while (position && !position.isOver) {
    if (!(await budget.renew())) return undefined;
    const column: number | undefined = await (goal === 'score'
      ? bestMove(position, budget).then((best) => best?.column)
      : soundColumn(position, budget));
    position = (await position.children()).find((child) => child.column === column);
  }
  return position?.moves.slice(start.moves.length);
}
