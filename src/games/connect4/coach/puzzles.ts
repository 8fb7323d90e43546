import { InputError } from '../../../core/errors.ts';
import { type Random, randomFrom } from '../../../core/random.ts';
import { bots } from '../bots.ts';
import { type Connect4Move, type Connect4State, connect4, parseColumns } from '../rules.ts';
import { pliesToEnd, ranked, winScore } from '../solver/index.ts';
import { sharedSolver } from '../solvers.ts';

export const PUZZLE_LENGTHS = [2, 3, 4, 5, 6, 7] as const;
export type PuzzleLength = (typeof PUZZLE_LENGTHS)[number];

export const PUZZLE_SIZES = ['7x6', '8x8'] as const;
export type PuzzleSize = (typeof PUZZLE_SIZES)[number];

/** A position in which the side to move wins with `length` discs, and only one column wins. */
interface Puzzle {
  readonly position: Connect4State;
  readonly length: PuzzleLength;
  readonly solution: Connect4Move;
}

/** Earlier positions are slow to solve, and too bare to be interesting. */
const FEWEST_DISCS = { '7x6': 14, '8x8': 26 };

/** Lets `easy` play itself until such a position comes up. The same seed finds the same puzzle. */
export async function findPuzzle(
  length: PuzzleLength,
  random: Random,
  size: PuzzleSize = '7x6',
): Promise<Puzzle> {
  for (let state = connect4.start({ size }); ; ) {
    const solution =
      state.played.length < FEWEST_DISCS[size] ? undefined : await onlyWinningColumn(state, length);
    if (solution !== undefined) return { position: state, length, solution };
    state = connect4.play(state, await bots.easy(state, { moves: connect4.moves(state), random }));
    if (connect4.outcome(state)) state = connect4.start({ size });
  }
}

/** Whether the side to move wins with so many discs, and with no fewer. */
async function winsIn({ board, played }: Connect4State, discs: number): Promise<boolean> {
  const solver = sharedSolver(board);
  const score = winScore(board, played.length) + 1 - discs;
  if (score <= 0 || !(await solver.reaches(played, {}, score))) return false;
  return !(await solver.reaches(played, {}, score + 1));
}

async function onlyWinningColumn(
  state: Connect4State,
  length: number,
): Promise<Connect4Move | undefined> {
  if (!(await winsIn(state, length))) return undefined;
  const { board, played } = state;
  const columns = ranked(await sharedSolver(board).survey(played, {}, 'result'));
  const [winning, ...others] = columns.filter(({ result }) => result === 1);
  // A lone column that avoids losing at once is a forced block, which is no puzzle.
  const playable = columns.filter(
    ({ value }) => !value.exact || pliesToEnd(board, played.length, value.score) > 2,
  );
  return others.length === 0 && playable.length > 1 ? winning?.column : undefined;
}

/** Finds a seed's puzzle. `reached` is the position after `moves` if they are right, or else the start. */
export async function setPuzzle(
  size: PuzzleSize,
  length: PuzzleLength,
  seed: number,
  moves: string,
): Promise<{ readonly start: Connect4State; readonly reached: Connect4State }> {
  const { position: start, solution } = await findPuzzle(length, randomFrom(seed), size);
  try {
    const made = parseColumns(moves, start.board.width);
    const reached = made.reduce(connect4.play, start);
    const solved =
      made[0] === solution && made.length === 2 * length - 1 && reached.line.length > 0;
    const onTheWay = made.length % 2 === 0 && (await winsIn(reached, length - made.length / 2));
    if (solved || onTheWay) return { start, reached };
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
  }
  return { start, reached: start };
}
