import type { Helper, Solver, SolverOptions } from '../games/connect4/solver/index.ts';
import { createSolver } from '../games/connect4/solver/index.ts';
import { startThread } from './threads.ts';

/** The board that a solver is for, and what it may use. */
export interface NodeSolverOptions extends Omit<SolverOptions, 'helpers'> {
  /** Threads that search, the calling one included. The default is 1. */
  readonly threads?: number;
}

/** A Puissance 4 solver whose helpers are worker threads. */
export function createNodeSolver({ threads = 1, ...options }: NodeSolverOptions = {}): Solver {
  const start = () => startThread<Helper>(new URL('./solver-worker', import.meta.url));
  return createSolver({ ...options, helpers: { count: threads - 1, start } });
}
