// Exact scores, put together from a kernel's yes-or-no probes.

import { BOOK_PLIES, loadBook } from './book.ts';
import type { Budget } from './budget.ts';
import type { Team } from './helpers.ts';
import { type EstimatingKernel, type Kernel, OPEN, setPosition, type Workspace } from './kernel.ts';
import { outlookOf } from './outlook.ts';
import { type Moves, opposite, type Size, winScore } from './score.ts';
import { loadSquareBook, type Opening } from './square-book.ts';

export interface Engine extends Size {
  readonly kernel: Kernel;
  readonly workspace: Workspace;
  readonly team: Team;
  /** The opening book in use: that of 7x6, or that of 8x8. */
  readonly book: 'classic' | 'square' | undefined;
  /** Whether the kernel searches best first with the network, which also gives the estimates. */
  readonly usesNetwork: boolean;
  /** The kernel for estimates without the network, which starts at the first. */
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
  engine.team.start(moves, beta);
  try {
    while (answer === OPEN && (await budget.renew())) {
      answer = trySlice(engine, moves, beta, budget, Infinity);
    }
    return answer;
  } finally {
    engine.team.halt();
  }
}

export function mayBeInBook(engine: Engine, moves: Moves): boolean {
  return engine.book === 'classic' && moves.length <= BOOK_PLIES;
}

/** The question that looks the fewest moves ahead, two scores in from the end furthest from zero. */
function farBeta(low: number, high: number): number {
  return high >= -low ? Math.max(high - 1, low + 1) : Math.min(low + 2, high);
}

/** The question closest to `first` that is still open. */
function nearBeta({ low, high }: Bounds, first: number): number {
  return Math.max(low + 1, Math.min(high, first));
}

export async function openingOf(engine: Engine, moves: Moves): Promise<Opening> {
  if (engine.book !== 'square') return { won: false };
  return (await loadSquareBook()).lookUp(moves);
}

/** What the number of stones and the books say of a score. */
export async function knownBounds(engine: Engine, moves: Moves): Promise<Bounds> {
  const booked = mayBeInBook(engine, moves) ? (await loadBook()).get(moves) : undefined;
  if (booked !== undefined) return { low: booked, high: booked };
  const low = opposite(winScore(engine, moves.length + 1));
  const high = winScore(engine, moves.length);
  if (engine.book !== 'square' || !(await openingOf(engine, moves)).won) return { low, high };
  return moves.length % 2 === 0 ? { low, high: -1 } : { low: 1, high };
}

function withAnswer(bounds: Bounds, beta: number, answer: number): Bounds {
  if (answer === OPEN) return bounds;
  return answer >= beta ? { low: answer, high: bounds.high } : { low: bounds.low, high: answer };
}

/** Asks the questions that the bounds leave open, each with `nodes` that no budget pays for. */
function ask(engine: Engine, moves: Moves, known: Bounds, betas: number[], nodes: number): Bounds {
  setPosition(engine.kernel, moves);
  return betas.reduce((bounds, beta) => {
    if (beta <= bounds.low || beta > bounds.high) return bounds;
    return withAnswer(bounds, beta, engine.kernel.probe(beta, nodes, engine.team.round));
  }, known);
}

/** Whatever the budget, a column's win or loss within so many of the winner's discs is found. */
const SURE_DISCS = 3;
export const SURE_PLIES = 2 * SURE_DISCS;

/** Gives the exact score if either side wins within `SURE_DISCS`, which takes a few hundred nodes. */
export function sureBounds(engine: Engine, moves: Moves, known: Bounds): Bounds {
  const betas = Array.from({ length: SURE_PLIES }, (_, ply) => {
    const score = winScore(engine, moves.length + ply);
    return ply % 2 === 0 ? score : 1 - score;
  });
  return ask(engine, moves, known, betas, Infinity);
}

/** Adds what the table holds of the position's result. */
export function recalledBounds(engine: Engine, moves: Moves, known: Bounds): Bounds {
  return ask(engine, moves, known, [0, 1], 0);
}

/** What short searches add to `known`. They stop at the first that is not short. */
export async function quickBounds(
  engine: Engine,
  moves: Moves,
  budget: Budget,
  known: Bounds,
  questions = Infinity,
): Promise<Bounds> {
  let bounds = known;
  // Questions far from zero look only a few moves ahead, so they settle quick wins at little cost.
  setPosition(engine.kernel, moves);
  for (let asked = 0; asked < questions && bounds.low < bounds.high; asked++) {
    if (budget.due) {
      if (!(await budget.renew())) break;
      setPosition(engine.kernel, moves);
    }
    const beta = farBeta(bounds.low, bounds.high);
    const answer = searchSlice(engine, beta, budget, QUICK_NODES);
    if (answer === OPEN) break;
    bounds = withAnswer(bounds, beta, answer);
  }
  return bounds;
}

/** How far to narrow bounds: to the result, or on to the score. */
export type Goal = 'result' | 'score';

/**
 * Narrows the bounds of a long game, whose score is most likely near zero, until the goal or the
 * budget's end. Asking first what the network suggests often spares a second question.
 */
export async function narrow(
  engine: Engine,
  moves: Moves,
  budget: Budget,
  known: Bounds,
  goal: Goal,
): Promise<Bounds> {
  let bounds = known;
  const likelyLost = engine.usesNetwork && (outlookOf(engine, moves)?.estimate ?? 0) < 0;
  while (goal === 'score' ? bounds.low < bounds.high : resultOf(bounds) === undefined) {
    const beta = nearBeta(bounds, likelyLost ? 0 : 1);
    const answer = await probe(engine, moves, beta, budget);
    if (answer === OPEN) break;
    bounds = withAnswer(bounds, beta, answer);
  }
  return bounds;
}

/** Undefined if the budget ends first. */
export async function scoreOf(
  engine: Engine,
  moves: Moves,
  budget: Budget,
): Promise<number | undefined> {
  let bounds = await quickBounds(engine, moves, budget, await knownBounds(engine, moves));
  if (bounds.low < bounds.high) bounds = await narrow(engine, moves, budget, bounds, 'score');
  return bounds.low === bounds.high ? bounds.low : undefined;
}
