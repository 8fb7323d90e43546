import { createCoach } from '../../../games/connect4/coach.ts';
import { bestPlayer } from '../../../games/connect4/masters.ts';
import { keepSolver } from '../../../games/connect4/solvers.ts';
import { createNodeSolver } from '../../../node/solver.ts';
import { usualThreads } from '../../../node/threads.ts';

/** The player and the coach share one solver and its threads. */
const solverFor = keepSolver((size) => createNodeSolver({ ...size, threads: usualThreads() }));

export const best = bestPlayer(solverFor);
export const coach = createCoach(solverFor);
