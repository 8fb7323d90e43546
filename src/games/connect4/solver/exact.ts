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

/** Helpers cost a message each, so they are left out of probes shorter than this. */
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
async function persist(
  engine: Engine,
  moves: Moves,
  beta: number,
  budget: Budget,
): Promise<number> {
  let answer = OPEN;
  try {
    await engine.team.summon(moves, beta);
    while (answer === OPEN && (await budget.renew())) {
      answer = trySlice(engine, moves, beta, budget, Infinity);
    }
    return answer;
  } finally {
    engine.team.dismiss();
  }
}

export async function probe(
  engine: Engine,
  moves: Moves,
  beta: number,
  budget: Budget,
): Promise<number> {
  const answer = trySlice(engine, moves, beta, budget, SOLO_NODES);
  return answer === OPEN ? persist(engine, moves, beta, budget) : answer;
}

export function mayBeInBook(engine: Engine, moves: Moves): boolean {
  return engine.usesBook && moves.length <= BOOK_PLIES;
}

/**
 * The next question about a score between `low` and `high`. Questions far from zero come first:
 * they look only a few moves ahead, so they cost little and settle quick wins.
 */
function nextBeta(low: number, high: number): number {
  const middle = (low + high) >> 1;
  if (middle <= 0) return Math.min(middle, Math.trunc(low / 2)) + 1;
  return Math.max(middle, high >> 1) + 1;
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
  while (low < high) {
    const beta = nextBeta(low, high);
    let answer = trySlice(engine, moves, beta, budget, SOLO_NODES);
    if (answer === OPEN) answer = await persist(engine, moves, beta, budget);
    if (answer === OPEN) return undefined;
    if (answer >= beta) low = answer;
    else high = answer;
  }
  return low;
}
