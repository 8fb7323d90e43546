import { itemAt } from '../../core/errors.ts';
import type { Player } from '../../core/game.ts';
import { pick } from '../../core/random.ts';
import { type Connect4Move, type Connect4State, connect4 } from './rules.ts';
import { createSolver, type Limits, type Solver } from './solver/index.ts';
import { isClassic, keepSolver, ranked, type SolverSource, sharedSolver } from './solvers.ts';

type Connect4Player = Player<Connect4State, Connect4Move>;

/** In positions rather than time, so that `hard` is as strong on a phone and repeats with a seed. */
const HARD_NODES = 60_000;
const BEST_MILLISECONDS = 900;
const TRAP_MILLISECONDS = 250;
/** Estimates this close count as equal, which keeps games from repeating. */
const SLACK = 0.01;

/** Searches within its limits, exactly where it sees the end and by evaluation elsewhere. */
function estimator(solverFor: SolverSource, limits: Limits): Connect4Player {
  return async ({ board, played }, { random, signal }) => {
    const columns = ranked(await solverFor(board).estimate(played, { ...limits, signal }));
    const { worth } = itemAt(columns, 0);
    return pick(
      columns.filter((column) => column.worth >= worth - SLACK),
      random,
    ).column;
  };
}

/** Among equally slow losses, those that leave the opponent the fewest winning answers. */
async function hardestToPunish(
  solver: Solver,
  state: Connect4State,
  columns: readonly number[],
  signal: AbortSignal | undefined,
): Promise<readonly number[]> {
  const answers: number[] = [];
  for (const column of columns) {
    const limits = { milliseconds: TRAP_MILLISECONDS / columns.length, signal };
    const scores = await solver.columns(connect4.play(state, column).played, limits);
    answers.push(scores?.filter((score) => score !== null && score > 0).length ?? Infinity);
  }
  return columns.filter((_, index) => answers[index] === Math.min(...answers));
}

/** Takes the quickest win, else a draw, else the slowest loss, and varies among equal moves. */
function perfect(solverFor: SolverSource): Connect4Player {
  return async (state, { moves, random, signal }) => {
    if (moves.length === 1) return itemAt(moves, 0);
    const solver = solverFor(state.board);
    // With no limit set, neither call can come back without an answer.
    const columns = (await solver.bestColumns(state.played, { signal })) ?? moves;
    const lost = ((await solver.score(state.played, { signal })) ?? 0) < 0;
    const choice =
      lost && columns.length > 1 ? await hardestToPunish(solver, state, columns, signal) : columns;
    return pick(choice, random);
  };
}

/** The `best` level: perfect on 7x6, and a search of under a second on any other board. */
export function bestPlayer(solverFor: SolverSource): Connect4Player {
  const [classic, other] = [
    perfect(solverFor),
    estimator(solverFor, { milliseconds: BEST_MILLISECONDS }),
  ];
  return (state, prompt) => (isClassic(state.board) ? classic : other)(state, prompt);
}

export const best = bestPlayer(sharedSolver);

/** The `hard` level. It has no opening book, so a good player can outplay it early. */
export const hard = estimator(
  keepSolver((size) => createSolver({ ...size, book: false })),
  { nodes: HARD_NODES },
);
