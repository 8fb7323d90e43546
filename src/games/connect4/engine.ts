import type { Engine, Threads } from '../description.ts';
import { createCoach } from './coach/coach.ts';
import type { Connect4Move, Connect4State } from './rules.ts';
import { createSolver, isClassic, isSmallDevice, type Solver } from './solver/index.ts';
import { bestPlayer } from './solver-bots.ts';
import { keepSolver, type SolverSource } from './solvers.ts';

/** Thinking during a person's turn stops after this long, and sooner on a phone to save its battery. */
const PONDER_MILLISECONDS = { small: 2000, usual: 8000 };
/** With more empty cells, a few seconds prove nothing. */
const PONDER_CELLS = 56;

/** The player and the coach share one solver, its table and its threads. */
export function createEngine(helpers: Threads): Engine<Connect4State, Connect4Move> {
  let solver: Solver | undefined;
  const solverFor = keepSolver((size) => {
    // The helpers of the last board would otherwise live on, and hold its table.
    void solver?.close();
    solver = createSolver({ ...size, helpers });
    return solver;
  });
  let pondering = new AbortController();
  /** Any question for the solver ends the pondering. */
  const interrupting: SolverSource = (size) => {
    pondering.abort();
    return solverFor(size);
  };

  /** Proves the result of each column, which leaves both the hint and the reply in the table. */
  async function ponder({ board, played }: Connect4State, leaving?: AbortSignal): Promise<void> {
    const kept = interrupting(board);
    if (isClassic(board) || board.width * board.height - played.length > PONDER_CELLS) return;
    const stop = new AbortController();
    const { signal } = stop;
    pondering = stop;
    leaving?.addEventListener('abort', () => stop.abort(), { signal });
    const milliseconds = PONDER_MILLISECONDS[isSmallDevice() ? 'small' : 'usual'];
    try {
      await kept.survey(played, { milliseconds, signal }, 'result');
    } catch (error) {
      if (!signal.aborted) throw error;
    }
  }

  return { best: bestPlayer(interrupting), coach: createCoach(interrupting), ponder };
}
