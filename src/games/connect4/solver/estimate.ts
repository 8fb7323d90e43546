// A value for every column within a budget: exact where a search reaches the end, else a guess.

import type { Budget } from './budget.ts';
import { scoreOfOption } from './choice.ts';
import type { Engine } from './exact.ts';
import type { WideKernel } from './kernel.ts';
import { createWorkspace, MEGABYTE, OPEN, setPosition, startKernel } from './kernel.ts';
import { type Option, optionsAfter } from './position.ts';
import { type Moves, opposite, pliesToEnd, type Size } from './score.ts';

/** What a column is worth to the side to move. Whatever their kind, higher values are better. */
export type ColumnValue =
  | { readonly exact: true; readonly score: number }
  | {
      readonly exact: false;
      /**
       * Between -1 and 1, so it sorts between the losses and the wins; 0 is even. Exactly 1 or -1
       * is a proven win or loss whose length is not known yet.
       */
      readonly estimate: number;
      /** Plies looked ahead, this move included. */
      readonly depth: number;
    };

/** The wide kernel's value of a win, before its score is added. Estimates stay under it. */
const WIN = 10_000;
/** The evaluation that shows as 0.5: about one threat on the right row. */
const CLEAR_LEAD = 120;
const TABLE_BYTES = 8 * MEGABYTE;
/** Below these many empty cells, the exact search has a fair chance within a second or so. */
const SOLVABLE_CELLS = 36;

function toColumnValue(size: Size, played: number, value: number, depth: number): ColumnValue {
  const decided = Math.abs(value) > WIN;
  const score = decided ? value - Math.sign(value) * WIN : 0;
  // Forced moves cost no depth, so a win beyond the depth is real, but a quicker one may exist.
  if (pliesToEnd(size, played, score) <= depth) return { exact: true, score };
  const estimate = decided ? Math.sign(value) : value / (Math.abs(value) + CLEAR_LEAD);
  return { exact: false, estimate, depth };
}

async function lookAhead(
  kernel: WideKernel,
  moves: Moves,
  depth: number,
  budget: Budget,
): Promise<number> {
  setPosition(kernel, moves);
  // The first ply needs no node, so every column gets a value however small the budget.
  if (depth === 0) return kernel.lookAhead(0, 0);
  while (await budget.renew()) {
    const before = kernel.nodeCount();
    const value = kernel.lookAhead(depth, budget.slice());
    budget.spend(kernel.nodeCount() - before);
    if (value !== OPEN) return value;
  }
  return OPEN;
}

/** Looks one ply further at a time, at the columns that have no exact value in `values` yet. */
async function deepen(
  size: Size,
  options: readonly Option[],
  values: Map<number, ColumnValue>,
  budget: Budget,
): Promise<void> {
  const kernel = await startKernel<WideKernel>(await createWorkspace('wide', size, TABLE_BYTES));
  for (let depth = 1; ; depth++) {
    const unsure = options.filter(({ column }) => !values.get(column)?.exact);
    if (unsure.length === 0) return;
    // Estimates from different depths do not compare, so a round counts only once it is complete.
    const round = new Map<number, ColumnValue>();
    for (const { column, after } of unsure) {
      const value = await lookAhead(kernel, after, depth - 1, budget);
      if (value === OPEN) return;
      const columnValue = toColumnValue(size, after.length - 1, opposite(value), depth);
      (columnValue.exact ? values : round).set(column, columnValue);
    }
    for (const [column, value] of round) values.set(column, value);
  }
}

export async function estimateColumns(
  engine: Engine,
  moves: Moves,
  budget: Budget,
): Promise<(ColumnValue | null)[]> {
  const options = optionsAfter(engine.kernel, engine, moves);
  const values = new Map<number, ColumnValue>();
  const empty = engine.width * engine.height - moves.length;
  const solving = budget.share(empty <= SOLVABLE_CELLS || engine.usesBook ? 0.6 : 0.1);
  for (const option of options) {
    const score = await scoreOfOption(engine, option, solving);
    if (score !== undefined) values.set(option.column, { exact: true, score });
  }
  if (values.size < options.length) await deepen(engine, options, values, budget);
  return Array.from({ length: engine.width }, (_, column) => values.get(column) ?? null);
}
