import type { Random } from '../../core/random.ts';
import { bots } from './bots.ts';
import { type Connect4Move, type Connect4State, connect4 } from './rules.ts';
import { pliesToEnd } from './solver/index.ts';
import { sharedSolver } from './solvers.ts';

export const PUZZLE_LENGTHS = [2, 3, 4, 5, 6, 7] as const;
export type PuzzleLength = (typeof PUZZLE_LENGTHS)[number];

/** A position on 7x6 in which the side to move wins with `length` discs, by one column alone. */
export interface Puzzle {
  readonly position: Connect4State;
  readonly length: PuzzleLength;
  readonly solution: Connect4Move;
}

/** Earlier positions are slow to solve, and too bare to be interesting. */
const FEWEST_DISCS = 14;

/** Watches two beginners play until one of them has such a win. The same seed finds the same one. */
export async function findPuzzle(
  length: PuzzleLength,
  random: Random,
  signal?: AbortSignal,
): Promise<Puzzle> {
  for (let state = connect4.start({ size: '7x6' }); ; ) {
    const solution = await onlyWinningColumn(state, length, signal);
    if (solution !== undefined) return { position: state, length, solution };
    state = connect4.play(state, await bots.easy(state, { moves: connect4.moves(state), random }));
    if (connect4.outcome(state)) state = connect4.start({ size: '7x6' });
  }
}

async function onlyWinningColumn(
  { board, played }: Connect4State,
  length: number,
  signal: AbortSignal | undefined,
): Promise<Connect4Move | undefined> {
  if (played.length < FEWEST_DISCS) return undefined;
  const solver = sharedSolver(board);
  const score = (await solver.score(played, { signal })) ?? 0;
  if (score <= 0 || pliesToEnd(board, played.length, score) !== 2 * length - 1) return undefined;
  const scores = (await solver.columns(played, { signal })) ?? [];
  const [winning, ...others] = [...scores.keys()].filter((column) => (scores[column] ?? 0) > 0);
  // A lone column that avoids losing at once is a forced block, which is no puzzle.
  const playable = scores.filter((it) => it !== null && pliesToEnd(board, played.length, it) > 2);
  return others.length === 0 && playable.length > 1 ? winning : undefined;
}
