// A value for every column within a budget: its score, else its result, else a guess. Win, draw or
// loss is asked first, since it decides the choice and costs a fraction of the score.

import type { Budget } from './budget.ts';
import type { ColumnValue } from './column-value.ts';
import { type Bounds, type Engine, type Goal, narrow, quickBounds, resultOf } from './exact.ts';
import { guessColumns } from './guess.ts';
import { type Child, childrenOf } from './position.ts';
import { type Moves, opposite } from './score.ts';

/** When to stop: at every column's score, at every column's result, or at the first that wins. */
export type Aim = Goal | 'win';

interface Candidate extends Child {
  /** On the score of the opponent, who is then to move. */
  bounds: Bounds;
  guess?: ColumnValue | undefined;
}

/** A first look, which says what to try to prove first. */
const GLANCE_NODES = 2000;
/** Each column has a short turn before the most promising one gets all that it needs. */
const TURN_NODES = 40_000;
/** A column that cannot lose is worth this much more than a draw, and one that cannot win, less. */
const EDGE = 0.02;

/** Twice the time proves a position with about so many more empty cells. */
const CELLS_A_DOUBLING = 1.3;

/** The part of a budget that goes to proofs, by their chance to end. The figures are for a second. */
function proofShare(engine: Engine, moves: Moves, { seconds }: Budget): number {
  const spared = CELLS_A_DOUBLING * Math.log2(Math.max(1, seconds));
  const empty = engine.width * engine.height - moves.length - spared;
  if (engine.usesNetwork && empty <= 50) return empty <= 47 ? 0.92 : 0.5;
  if (engine.usesBook || empty <= 36) return 0.6;
  return empty <= (engine.usesNetwork ? 52 : 44) ? 0.1 : 0;
}

function promise({ guess }: Candidate): number {
  return guess?.exact === false ? guess.estimate : 0;
}

function isOpen({ bounds }: Candidate): boolean {
  return resultOf(bounds) === undefined;
}

function columnValue({ bounds, guess }: Candidate): ColumnValue {
  if (bounds.low === bounds.high) return { exact: true, score: opposite(bounds.low) };
  if (guess?.exact) return guess;
  const { estimate = 0, depth = 1 } = guess ?? {};
  const result = resultOf(bounds);
  if (result !== undefined) return { exact: false, estimate: -result, depth };
  const [least, most] = [bounds.high <= 0 ? EDGE : -1, bounds.low >= 0 ? -EDGE : 1];
  return { exact: false, estimate: Math.max(least, Math.min(most, estimate)), depth };
}

export async function estimateColumns(
  engine: Engine,
  moves: Moves,
  budget: Budget,
  aim: Aim = 'score',
): Promise<(ColumnValue | null)[]> {
  const share = proofShare(engine, moves, budget);
  // Even where long proofs have no chance, quick wins are looked for.
  const proofs = budget.share(Math.max(0.1, share));
  const candidates: Candidate[] = [];
  for (const child of childrenOf(engine.kernel, engine, moves)) {
    const { after, final } = child;
    const bounds =
      final === undefined
        ? await quickBounds(engine, after, proofs)
        : { low: opposite(final), high: opposite(final) };
    candidates.push({ ...child, bounds });
  }
  const enough = (): boolean => aim === 'win' && candidates.some(({ bounds }) => bounds.high < 0);

  async function guess(within: Budget, onlyBest = false): Promise<void> {
    const open = candidates.filter(isOpen);
    const guesses = await guessColumns(engine, open, within, onlyBest);
    for (const candidate of open) candidate.guess = guesses.get(candidate.column);
  }

  async function prove(goal: Goal, budgetForOne: () => Budget): Promise<void> {
    for (const candidate of candidates.toSorted((a, b) => promise(b) - promise(a))) {
      if (enough()) return;
      const { after, bounds } = candidate;
      const likelyLost = promise(candidate) > 0;
      candidate.bounds = await narrow(engine, after, budgetForOne(), bounds, goal, likelyLost);
    }
  }

  if (share > 0) {
    if (engine.usesNetwork) await guess(proofs.share(0.1, GLANCE_NODES));
    await prove('result', () => proofs.share(0.1, TURN_NODES));
    await prove('result', () => proofs);
  }
  if (candidates.some(isOpen)) await guess(enough() ? budget.share(1, 0) : budget, aim === 'win');
  else if (aim === 'score') await prove('score', () => budget);

  const values = new Map(candidates.map((candidate) => [candidate.column, columnValue(candidate)]));
  return Array.from({ length: engine.width }, (_, column) => values.get(column) ?? null);
}
