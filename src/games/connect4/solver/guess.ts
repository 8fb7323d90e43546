// Estimates on the boards that the network does not know, by a search that looks one ply further
// at a time.

import type { Budget } from './budget.ts';
import type { ColumnValue } from './column-value.ts';
import type { Engine } from './exact.ts';
import { type EstimatingKernel, OPEN, setPosition } from './kernel.ts';
import type { Child } from './position.ts';
import { opposite, pliesToEnd } from './score.ts';

/** The wide kernel's value of a win, before its score is added. Estimates stay under it. */
const WIN = 10_000;
/** Its evaluation that shows as 0.5: about one threat on the right row. */
const CLEAR_LEAD = 120;
/** An estimate's node takes several times as long as an exact one. */
const SLICE_NODES = 4000;

function toColumnValue(engine: Engine, played: number, value: number, depth: number): ColumnValue {
  const decided = Math.abs(value) > WIN;
  const score = decided ? value - Math.sign(value) * WIN : 0;
  // Forced moves cost no depth, so a win beyond the depth is real, but a quicker one may exist.
  if (pliesToEnd(engine, played, score) <= depth) return { exact: true, score };
  const estimate = decided ? Math.sign(value) : value / (Math.abs(value) + CLEAR_LEAD);
  return { exact: false, estimate, depth };
}

/** A column's value to whoever plays it. Undefined if time is up. */
async function lookAhead(
  kernel: EstimatingKernel,
  { after }: Child,
  depth: number,
  budget: Budget,
): Promise<number | undefined> {
  // The first ply needs no node, so every column gets a value however small the budget.
  while (depth === 1 || (await budget.renew())) {
    setPosition(kernel, after);
    const before = kernel.nodeCount();
    const value = kernel.lookAhead(depth - 1, Math.min(budget.slice(), SLICE_NODES));
    budget.spend(kernel.nodeCount() - before);
    if (value !== OPEN) return opposite(value);
  }
  return undefined;
}

/** Values `children` ever deeper, until the budget ends or there is nothing more to see. */
export async function guessColumns(
  engine: Engine,
  children: readonly Child[],
  budget: Budget,
): Promise<Map<number, ColumnValue>> {
  const values = new Map<number, ColumnValue>();
  const empty = engine.width * engine.height + 1 - (children[0]?.after.length ?? 0);
  let unsure = children;
  for (let depth = 1; depth <= empty && unsure.length > 0; depth++) {
    const kernel = await engine.estimator();
    // Estimates from different depths do not compare, so a round counts only once it is complete.
    const round = new Map<number, ColumnValue>();
    for (const child of unsure) {
      const value = await lookAhead(kernel, child, depth, budget);
      if (value === undefined) return values;
      const columnValue = toColumnValue(engine, child.after.length - 1, value, depth);
      (columnValue.exact ? values : round).set(child.column, columnValue);
    }
    for (const [column, value] of round) values.set(column, value);
    unsure = unsure.filter(({ column }) => round.has(column));
  }
  return values;
}
