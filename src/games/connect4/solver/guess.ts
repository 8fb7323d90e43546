// Estimates of columns, by a search that looks one ply further at a time.

import type { Budget } from './budget.ts';
import type { ColumnValue } from './column-value.ts';
import type { Engine } from './exact.ts';
import { type EstimatingKernel, OPEN, setPosition } from './kernel.ts';
import type { Option } from './position.ts';
import { type Moves, opposite, pliesToEnd } from './score.ts';

/** The wide kernel's value of a win, before its score is added. Estimates stay under it. */
const WIN = 10_000;
/** Its evaluation that shows as 0.5: about one threat on the right row. */
const CLEAR_LEAD = 120;
/** A little over the network's value of a win, which is no proof. */
const CERTAIN = 1010;
/** An estimate's node takes several times as long as an exact one. */
const SLICE_NODES = 4000;

function toColumnValue(engine: Engine, played: number, value: number, depth: number): ColumnValue {
  if (engine.usesNetwork) return { exact: false, estimate: value / CERTAIN, depth };
  const decided = Math.abs(value) > WIN;
  const score = decided ? value - Math.sign(value) * WIN : 0;
  // Forced moves cost no depth, so a win beyond the depth is real, but a quicker one may exist.
  if (pliesToEnd(engine, played, score) <= depth) return { exact: true, score };
  const estimate = decided ? Math.sign(value) : value / (Math.abs(value) + CLEAR_LEAD);
  return { exact: false, estimate, depth };
}

async function lookAhead(
  kernel: EstimatingKernel,
  moves: Moves,
  depth: number,
  budget: Budget,
): Promise<number> {
  // The first ply needs no node, so every column gets a value however small the budget.
  while (depth === 0 || (await budget.renew())) {
    setPosition(kernel, moves);
    const before = kernel.nodeCount();
    const value = kernel.lookAhead(depth, Math.min(budget.slice(), SLICE_NODES));
    budget.spend(kernel.nodeCount() - before);
    if (value !== OPEN) return value;
  }
  return OPEN;
}

/** Values `options` ever deeper, until the budget ends or there is nothing more to see. */
export async function guessColumns(
  engine: Engine,
  options: readonly Option[],
  budget: Budget,
): Promise<Map<number, ColumnValue>> {
  const values = new Map<number, ColumnValue>();
  const empty = engine.width * engine.height + 1 - (options[0]?.after.length ?? 0);
  for (let depth = 1; depth <= empty; depth++) {
    const unsure = options.filter(({ column }) => !values.get(column)?.exact);
    if (unsure.length === 0) break;
    const kernel = await engine.estimator();
    // Estimates from different depths do not compare, so a round counts only once it is complete.
    const round = new Map<number, ColumnValue>();
    for (const { column, after } of unsure) {
      const value = await lookAhead(kernel, after, depth - 1, budget);
      if (value === OPEN) return values;
      const columnValue = toColumnValue(engine, after.length - 1, opposite(value), depth);
      (columnValue.exact ? values : round).set(column, columnValue);
    }
    for (const [column, value] of round) values.set(column, value);
  }
  return values;
}
