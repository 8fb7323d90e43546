// The line of play that wins a position, or holds it longest.

import type { Budget } from './budget.ts';
import { bestMove } from './choice.ts';
import { ranked } from './column-value.ts';
import { estimateColumns } from './estimate.ts';
import type { Engine, Goal } from './exact.ts';
import { childrenOf } from './position.ts';
import type { Moves } from './score.ts';

const QUICK_NODES = 5000;

/** A column that is proven to keep the result, though maybe not the score. */
async function soundColumn(
  engine: Engine,
  moves: Moves,
  budget: Budget,
): Promise<number | undefined> {
  // After a proof the table holds the answer, and then it takes no search.
  for (const within of [budget.share(1, 0), budget]) {
    const columns = ranked(await estimateColumns(engine, moves, within, 'win'));
    const [best] = columns;
    if (best?.result === 1 || columns.every(({ result }) => result !== undefined)) {
      return best?.column;
    }
  }
  return undefined;
}

/**
 * The columns to the end of the game, or undefined if the budget ends first. With the goal `score`
 * both sides play perfectly. With `result`, they do wherever that is quick to find.
 */
export async function lineOf(
  engine: Engine,
  moves: Moves,
  budget: Budget,
  goal: Goal,
): Promise<number[] | undefined> {
  for (let played = moves; await budget.renew(); ) {
    const perfect = await bestMove(
      engine,
      played,
      goal === 'score' ? budget : budget.share(0.05, QUICK_NODES),
    );
    const column =
      perfect?.column ?? (goal === 'score' ? undefined : await soundColumn(engine, played, budget));
    const child = childrenOf(engine.kernel, engine, played).find((it) => it.column === column);
    if (!child) return undefined;
    played = child.after;
    if (child.final !== undefined) return played.slice(moves.length);
  }
  return undefined;
}
