// The exact worth of moves. Every function here gives undefined if the budget ends first.

import { loadBook } from './book.ts';
import type { Budget } from './budget.ts';
import { type Engine, mayBeInBook, probe, scoreOf, trySlice } from './exact.ts';
import { OPEN } from './kernel.ts';
import { type Child, childrenOf } from './position.ts';
import { type Moves, opposite } from './score.ts';

/** A position's score, and a column that achieves it. */
export interface BestMove {
  readonly score: number;
  readonly column: number;
}

async function scoreOfChild(
  engine: Engine,
  { after, final }: Child,
  budget: Budget,
): Promise<number | undefined> {
  if (final !== undefined) return final;
  const score = await scoreOf(engine, after, budget);
  return score === undefined ? undefined : opposite(score);
}

/** Whether a move keeps the position's `score`. This costs far less than the move's own score. */
async function keepsScore(
  engine: Engine,
  { after, final }: Child,
  score: number,
  budget: Budget,
): Promise<boolean | undefined> {
  if (final !== undefined) return final === score;
  const booked = mayBeInBook(engine, after) ? (await loadBook()).get(after) : undefined;
  const answer = booked ?? (await probe(engine, after, 1 - score, budget));
  return answer === OPEN ? undefined : answer <= -score;
}

/** A column that keeps the position's `score`, found without refuting the others if possible. */
async function columnWith(
  engine: Engine,
  moves: Moves,
  score: number,
  budget: Budget,
): Promise<number | undefined> {
  const children = childrenOf(engine.kernel, engine, moves);
  if (!mayBeInBook(engine, [...moves, 0])) {
    // Proving the score leaves the proof of one best move in the table.
    if ((await probe(engine, moves, score, budget)) === OPEN) return undefined;
    const proven = children.find(({ after, final }) =>
      final === undefined
        ? trySlice(engine, after, 1 - score, budget, 1) <= -score
        : final === score,
    );
    if (proven) return proven.column;
  }
  for (const child of children) {
    const keeps = await keepsScore(engine, child, score, budget);
    if (keeps === undefined) return undefined;
    if (keeps) return child.column;
  }
  throw new Error(`No column has the position's score of ${score}`);
}

export async function bestMove(
  engine: Engine,
  moves: Moves,
  budget: Budget,
): Promise<BestMove | undefined> {
  const score = await scoreOf(engine, moves, budget);
  if (score === undefined) return undefined;
  const column = await columnWith(engine, moves, score, budget);
  return column === undefined ? undefined : { score, column };
}

export async function bestColumns(
  engine: Engine,
  moves: Moves,
  budget: Budget,
): Promise<number[] | undefined> {
  const score = await scoreOf(engine, moves, budget);
  if (score === undefined) return undefined;
  const columns: number[] = [];
  for (const child of childrenOf(engine.kernel, engine, moves)) {
    const keeps = await keepsScore(engine, child, score, budget);
    if (keeps === undefined) return undefined;
    if (keeps) columns.push(child.column);
  }
  return columns.sort((a, b) => a - b);
}

export async function columnScores(
  engine: Engine,
  moves: Moves,
  budget: Budget,
): Promise<(number | null)[] | undefined> {
  const scores = new Array<number | null>(engine.width).fill(null);
  for (const child of childrenOf(engine.kernel, engine, moves)) {
    const score = await scoreOfChild(engine, child, budget);
    if (score === undefined) return undefined;
    scores[child.column] = score;
  }
  return scores;
}
