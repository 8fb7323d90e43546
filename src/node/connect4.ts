// `tapis/connect4` as Node resolves it: the same, except that the solver also takes `threads`.
import { createSolver, type Solver, type SolverOptions } from '../games/connect4/solver/index.ts';
import { workerThreads } from './engines.ts';

export * from '../games/connect4/index.ts';
export type { NodeSolverOptions as SolverOptions };
export { createNodeSolver as createSolver };

/** The board that a solver is for, and what it may use. */
interface NodeSolverOptions extends Omit<SolverOptions, 'helpers'> {
  /** Threads that search, the calling one included. The default is 1. */
  readonly threads?: number;
}

/** A Puissance 4 solver whose helpers are worker threads. */
function createNodeSolver({ threads = 1, ...options }: NodeSolverOptions = {}): Solver {
  return createSolver({ ...options, helpers: workerThreads('connect4', threads) });
}
