import type { Engine, Threads } from '../description.ts';
import { createCoach } from './coach.ts';
import type { Connect4Move, Connect4State } from './rules.ts';
import { createSolver, type Solver } from './solver/index.ts';
import { bestPlayer } from './solver-bots.ts';
import { keepSolver } from './solvers.ts';

/** The player and the coach share one solver, its table and its threads. */
export function createEngine(helpers: Threads): Engine<Connect4State, Connect4Move> {
  let solver: Solver | undefined;
  const solverFor = keepSolver((size) => {
    // The helpers of the last board would otherwise live on, and hold its table.
    void solver?.close();
    solver = createSolver({ ...size, helpers });
    return solver;
  });
  return { best: bestPlayer(solverFor), coach: createCoach(solverFor) };
}
