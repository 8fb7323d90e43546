// Exact scores, put together from a kernel's yes-or-no probes.

import { BOOK_PLIES, loadBook } from './book.ts';
import type { Budget } from './budget.ts';
import type { Team } from './helpers.ts';
import { type EstimatingKernel, type Kernel, OPEN, setPosition } from './kernel.ts';
import { type Moves, opposite, type Size, winScore } from './score.ts';

export interface Engine extends Size {
  readonly kernel: Kernel;
  readonly team: Team;
  readonly usesBook: boolean;
  /** Whether estimates come from the network, rather than from counting lines and threats. */
  readonly usesNetwork: boolean;
  /** The kernel for estimates, which starts at the first. */
  estimator(): Promise<EstimatingKernel>;
}

/** What is proven of a score: it lies from `low` to `high`. */
export interface Bounds {
  readonly low: number;
  readonly high: number;
}

/** A win, a draw or a loss. */
export type Result = 1 | 0 | -1;

export function resultOf({ low, high }: Bounds): Result | undefined {
  if (low > 0) return 1;
  if (high < 0) return -1;
  return low === high ? 0 : undefined;
}

/** A question about a quick win gets this many nodes. */
const QUICK_NODES = 10_000;
/** A probe this short is not worth a message to the helpers. */
const SOLO_NODES = 2000;

/** One slice of a probe, on the position that the kernel holds. */
function searchSlice({ kernel, team }: Engine, beta: number, budget: Budget, cap: number): number {
  const before = kernel.nodeCount();
  const answer = kernel.probe(beta, Math.min(cap, budget.slice()), team.round);
  budget.spend(kernel.nodeCount() - before);
  return answer;
}

/** The same after a wait, during which another call may have set another position. */
export function trySlice(
  engine: Engine,
  moves: Moves,
  beta: number,
  budget: Budget,
  cap: number,
): number {
  setPosition(engine.kernel, moves);
  return searchSlice(engine, beta, budget, cap);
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

/** The question closest to `first` that is still open. */
function nearBeta({ low, high }: Bounds, first: number): number {
  return Math.max(low + 1, Math.min(high, first));
}

/** What the book or a few short searches prove. */
export async function quickBounds(engine: Engine, moves: Moves, budget: Budget): Promise<Bounds> {
  const booked = mayBeInBook(engine, moves) ? (await loadBook()).get(moves) : undefined;
  if (booked !== undefined) return { low: booked, high: booked };

  let low = opposite(winScore(engine, moves.length + 1));
  let high = winScore(engine, moves.length);
  // Questions far from zero look only a few moves ahead, so they settle quick wins at little cost.
  setPosition(engine.kernel, moves);
  while (low < high) {
    if (budget.due) {
      if (!(await budget.renew())) break;
      setPosition(engine.kernel, moves);
    }
    const beta = farBeta(low, high);
    const answer = searchSlice(engine, beta, budget, QUICK_NODES);
    if (answer === OPEN) break;
    if (answer >= beta) low = answer;
    else high = answer;
  }
  return { low, high };
}

/** How far to narrow bounds: to the result, or on to the score. */
export type Goal = 'result' | 'score';

/**
 * Narrows the bounds of a long game, whose score is most likely near zero, until the goal or the
 * budget's end. Asking first what `likelyLost` suggests often spares a second question.
 */
export async function narrow(
  engine: Engine,
  moves: Moves,
  budget: Budget,
  known: Bounds,
  goal: Goal,
  likelyLost = false,
): Promise<Bounds> {
  let bounds = known;
  while (goal === 'score' ? bounds.low < bounds.high : resultOf(bounds) === undefined) {
    const beta = nearBeta(bounds, likelyLost ? 0 : 1);
    const answer = await probe(engine, moves, beta, budget);
    if (answer === OPEN) break;
    bounds = answer >= beta ? { ...bounds, low: answer } : { ...bounds, high: answer };
  }
  return bounds;
}

/** Undefined if the budget ends first. */
export async function scoreOf(
  engine: Engine,
  moves: Moves,
  budget: Budget,
): Promise<number | undefined> {
  let bounds = await quickBounds(engine, moves, budget);
  if (bounds.low < bounds.high) bounds = await narrow(engine, moves, budget, bounds, 'score');
  return bounds.low === bounds.high ? bounds.low : undefined;
}
