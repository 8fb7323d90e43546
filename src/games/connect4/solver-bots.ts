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
import type { Moves } from './solver/score.ts';
import { keepSolver, type SolverSource, sharedSolver } from './solvers.ts';

/** In positions rather than time, so that `hard` is as strong on a phone and repeats with a seed. */
const HARD_NODES = 60_000;
const BEST_MILLISECONDS = 850;
/** Once the result is known, the quickest win or the slowest loss is looked for this long. */
const POLISH_MILLISECONDS = 150;
const TRAP_MILLISECONDS = 250;
/** Estimates this close count as equal, which keeps games from repeating. */
const SLACK = 0.01;

type Values = readonly (ColumnValue | null)[];

function oneOfTheBest(values: Values, random: Random): Connect4Move {
  const columns = ranked(values);
  const { rank, result } = itemAt(columns, 0);
  const equal = columns.filter((it) => it.rank >= rank - SLACK && it.result === result);
  return pick(equal, random).column;
}

/** Whether the second player, who is to move, has followed the 8x8 book to its end. */
async function hasFollowedBook(solver: Solver, played: Moves): Promise<boolean> {
  for (let stones = 1; stones < played.length && played.length % 2 === 1; stones += 2) {
    const { won, reply } = await solver.opening(played.slice(0, stones));
    if (reply === undefined) return won;
  }
  return false;
}

/** Whether there is a win that the search has not found yet, and must go on to find. */
async function owesWin(solver: Solver, played: Moves, values: Values): Promise<boolean> {
  const columns = ranked(values);
  if (columns[0]?.result === 1 || played.length === 0) return false;
  if ((await solver.result(played.slice(0, -1), { nodes: 0 })) === -1) return true;
  // After a reload the table is empty, and a person may have played the moves since the book.
  const looksWon = columns.some(({ result, worth }) => result === undefined && worth > 0);
  return looksWon && hasFollowedBook(solver, played);
}

/**
 * Plays from the book, or a proven win if it finds one in time, and otherwise what looks best. Once
 * it has a proven win it takes the time that it needs to keep it, unless it is hurried.
 */
function searcher(solverFor: SolverSource): Connect4Player {
  return async ({ board, played }, { moves, random, signal, milliseconds }) => {
    if (moves.length === 1) return itemAt(moves, 0);
    const solver = solverFor(board);
    const deadline = performance.now() + Math.min(BEST_MILLISECONDS, milliseconds ?? Infinity);
    const within = (most: number): Limits => ({
      milliseconds: Math.min(most, deadline - performance.now()),
      signal,
    });
    const { reply } = await solver.opening(played);
    if (reply !== undefined) return reply;

    let values = await solver.survey(played, within(Infinity), 'win');
    while (milliseconds === undefined && (await owesWin(solver, played, values))) {
      values = await solver.survey(played, { milliseconds: BEST_MILLISECONDS, signal }, 'win');
    }
    const known = ranked(values)[0]?.result !== undefined;
    const perfect = known && (await solver.bestColumns(played, within(POLISH_MILLISECONDS)));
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

/** The `best` level: perfect on 7x6 unless it is hurried, and a search of about a second elsewhere. */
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
