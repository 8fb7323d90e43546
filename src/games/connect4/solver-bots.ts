import { itemAt } from '../../core/errors.ts';
import { pick, type Random } from '../../core/random.ts';
import type { Connect4Player } from './bots.ts';
import { type Connect4Move, type Connect4State, connect4 } from './rules.ts';
import {
  type ColumnValue,
  createSolver,
  isClassic,
  type Limits,
  ranked,
  type Solver,
} from './solver/index.ts';
import { keepSolver, type SolverSource, sharedSolver } from './solvers.ts';

/** In positions rather than time, so that `hard` is as strong on a phone and repeats with a seed. */
const HARD_NODES = 60_000;
const BEST_MILLISECONDS = 900;
const TRAP_MILLISECONDS = 250;
/** Estimates this close count as equal, which keeps games from repeating. */
const SLACK = 0.01;

function oneOfTheBest(values: readonly (ColumnValue | null)[], random: Random): Connect4Move {
  const columns = ranked(values);
  const { worth, result } = itemAt(columns, 0);
  const equal = columns.filter((it) => it.worth >= worth - SLACK && it.result === result);
  return pick(equal, random).column;
}

/** Plays a proven win if it finds one in time, and otherwise what looks best. */
function searcher(solverFor: SolverSource): Connect4Player {
  return async ({ board, played }, { moves, random, signal, milliseconds = Infinity }) => {
    if (moves.length === 1) return itemAt(moves, 0);
    const solver = solverFor(board);
    const deadline = performance.now() + Math.min(BEST_MILLISECONDS, milliseconds);
    const rest = (): Limits => ({ milliseconds: deadline - performance.now(), signal });
    const values = await solver.survey(played, rest(), 'win');
    // Once the result is known, the time left goes to the quickest win or the slowest loss.
    const known = ranked(values)[0]?.result !== undefined;
    const perfect = known ? await solver.bestColumns(played, rest()) : undefined;
    return perfect ? pick(perfect, random) : oneOfTheBest(values, random);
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
function perfectPlayer(solverFor: SolverSource): Connect4Player {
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

/** The `best` level: perfect on 7x6 unless it is hurried, and a search of under a second elsewhere. */
export function bestPlayer(solverFor: SolverSource): Connect4Player {
  const [classic, other] = [perfectPlayer(solverFor), searcher(solverFor)];
  return (state, prompt) =>
    (isClassic(state.board) && prompt.milliseconds === undefined ? classic : other)(state, prompt);
}

export const best = bestPlayer(sharedSolver);

const unbooked = keepSolver((size) => createSolver({ ...size, book: false }));

/** The `hard` level. It has neither book nor network for the opening, and can be outplayed there. */
export const hard: Connect4Player = async ({ board, played }, { random, signal }) =>
  oneOfTheBest(await unbooked(board).estimate(played, { nodes: HARD_NODES, signal }), random);
