// Estimates for the boards that the network does not know, by iterative deepening in the wide kernel.

import type { Budget } from './budget.ts';
import type { ColumnValue } from './column-value.ts';
import { OPEN, setPosition } from './kernel.ts';
import type { Position } from './position.ts';
import { opposite, pliesToEnd } from './score.ts';

/** The wide kernel's value of a win, before its score is added. Its evaluations stay under this. */
const WIN = 10_000;
/** The evaluation that becomes an estimate of 0.5. It is about one threat on a good row. */
const CLEAR_LEAD = 120;
/** A node takes several times as long here as in the exact search, so the slices are shorter. */
const SLICE_NODES = 4000;

function toColumnValue({ searcher, moves }: Position, value: number, depth: number): ColumnValue {
  const decided = Math.abs(value) > WIN;
  const score = decided ? value - Math.sign(value) * WIN : 0;
  // Forced moves cost no depth, so a win beyond the depth is real, but a quicker one may exist.
  if (pliesToEnd(searcher, moves.length - 1, score) <= depth) return { exact: true, score };
  const estimate = decided ? Math.sign(value) : value / (Math.abs(value) + CLEAR_LEAD);
  return { exact: false, estimate, depth };
}

/** Values the moves that lead to `children` ever deeper, until the budget ends or all are exact. */
export async function guessColumns(
  children: readonly Position[],
  budget: Budget,
): Promise<Map<Position, ColumnValue>> {
  let values = new Map<Position, ColumnValue>();
  for (let depth = 1; children.some((child) => !values.get(child)?.exact); depth++) {
    // Estimates from different depths cannot be compared, so they count only once a depth is complete.
    const deeper = new Map(values);
    for (const child of children.filter((it) => !values.get(it)?.exact)) {
      const kernel = await child.searcher.estimator();
      let answer = OPEN;
      while (answer === OPEN) {
        // The first ply needs no node, so every column gets a value however small the budget is.
        if (depth > 1 && !(await budget.renew())) return values;
        setPosition(kernel, child.moves);
        const before = kernel.nodeCount();
        answer = kernel.lookAhead(depth - 1, Math.min(budget.slice(), SLICE_NODES));
        budget.spend(kernel.nodeCount() - before);
      }
      const value = toColumnValue(child, opposite(answer), depth);
      deeper.set(child, value);
      if (value.exact) values.set(child, value);
    }
    values = deeper;
  }
  return values;
}
