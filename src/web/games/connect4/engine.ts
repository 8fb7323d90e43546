// Runs in the bots' worker. Its helpers are workers of that worker, so they end when it does.

import { wrap } from 'comlink';
import { createCoach } from '../../../games/connect4/coach.ts';
import { bestPlayer } from '../../../games/connect4/masters.ts';
import {
  createSolver,
  type Helper,
  type HelperThread,
  type Solver,
} from '../../../games/connect4/solver/index.ts';
import { keepSolver } from '../../../games/connect4/solvers.ts';
import { helperCount } from '../../bots/helper-count.ts';

function start(): HelperThread {
  const worker = new Worker(new URL('./solver-helper.ts', import.meta.url), { type: 'module' });
  return { remote: wrap<Helper>(worker), stop: () => worker.terminate() };
}

/** The solver ignores helpers by itself in a page that may not share memory. */
const helpers = { count: helperCount, start };

let solver: Solver | undefined;

/** The player and the coach share one solver, its table and its threads. */
const solverFor = keepSolver((size) => {
  // The helpers of the last board would otherwise live on, and hold its table.
  void solver?.close();
  solver = createSolver({ ...size, helpers });
  return solver;
});

export const best = bestPlayer(solverFor);
export const coach = createCoach(solverFor);
