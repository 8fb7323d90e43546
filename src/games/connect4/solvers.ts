import { createSolver, type Size, type Solver, type SolverOptions } from './solver/index.ts';

/** Gives the solver for a board. */
export type SolverSource = (size: Size) => Solver;

/** Keeps the solver last asked for, so that each move builds on the table of the one before. */
export function keepSolver(create: (options: SolverOptions) => Solver): SolverSource {
  let kept: Solver | undefined;
  return ({ width, height }) => {
    if (kept?.width !== width || kept.height !== height) kept = create({ width, height });
    return kept;
  };
}

/** This solver uses one thread, so it works everywhere. engine.ts makes one with helper threads. */
export const sharedSolver = keepSolver(createSolver);
