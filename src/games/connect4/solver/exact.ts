// Exact scores, put together from a kernel's yes-or-no probes.

import { BOOK_PLIES, loadBook } from './book.ts';
import type { Budget } from './budget.ts';
import type { Team } from './helpers.ts';
import { type Kernel, OPEN, setPosition } from './kernel.ts';
import { type Moves, opposite, type Size, winScore } from './score.ts';

export interface Engine extends Size {
  readonly kernel: Kernel;
  readonly team: Team;
  readonly usesBook: boolean;
}

/** A question about a quick win gets this many nodes. */
const QUICK_NODES = 10_000;
/** A probe this short is not worth a message to the helpers. */
const SOLO_NODES = 2000;

/** One slice of a probe. It sets the position anew, as another call may have run since the last. */
export function trySlice(
  engine: Engine,
  moves: Moves,
  beta: number,
  budget: Budget,
  cap: number,
): number {
  const { kernel, team } = engine;
  setPosition(kernel, moves);
  const before = kernel.nodeCount();
  const answer = kernel.probe(beta, Math.min(cap, budget.slice()), team.round);
  budget.spend(kernel.nodeCount() - before);
  return answer;
}

/** Carries on with a probe until it is answered, or gives OPEN when the budget ends. */
export async function probe(
  engine: Engine,
  moves: Moves,
  beta: number,
  budget: Budget,
): Promise<number> {
  if (budget.due && !(await budget.renew())) return OPEN;
  let answer = trySlice(engine, moves, beta, budget, SOLO_NODES);
  if (answer !== OPEN) return answer;
  engine.team.summon(moves, beta);
  try {
    while (answer === OPEN && (await budget.renew())) {
      answer = trySlice(engine, moves, beta, budget, Infinity);
    }
    return answer;
  } finally {
    engine.team.dismiss();
  }
}

export function mayBeInBook(engine: Engine, moves: Moves): boolean {
  return engine.usesBook && moves.length <= BOOK_PLIES;
}

/** The question that looks the fewest moves ahead, two scores in from the end furthest from zero. */
function farBeta(low: number, high: number): number {
  return high >= -low ? Math.max(high - 1, low + 1) : Math.min(low + 2, high);
}

/** The question closest to "is it a win?" that is still open. */
function nearBeta(low: number, high: number): number {
  return Math.max(low + 1, Math.min(high, 1));
}

/** Undefined if the budget ends first. */
export async function scoreOf(
  engine: Engine,
  moves: Moves,
  budget: Budget,
): Promise<number | undefined> {
  const booked = mayBeInBook(engine, moves) ? (await loadBook()).get(moves) : undefined;
  if (booked !== undefined) return booked;

  let low = opposite(winScore(engine, moves.length + 1));
  let high = winScore(engine, moves.length);
  // Questions far from zero look only a few moves ahead, so they settle quick wins at little cost.
  // Once one is not quick, the game is a long one, and its score is most likely near zero.
  let quick = true;
  while (low < high) {
    if (budget.due && !(await budget.renew())) return undefined;
    const beta = quick ? farBeta(low, high) : nearBeta(low, high);
    const answer: number = quick
      ? trySlice(engine, moves, beta, budget, QUICK_NODES)
      : await probe(engine, moves, beta, budget);
    if (answer === OPEN && !quick) return undefined;
    if (answer === OPEN) quick = false;
    else if (answer >= beta) low = answer;
    else high = answer;
  }
  return low;
}
