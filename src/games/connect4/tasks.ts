// What a worker does for Puissance 4: it searches beside a solver, sets puzzles and defends them.

import { InputError } from '../../core/errors.ts';
import { randomFrom, secureRandom } from '../../core/random.ts';
import { adviseOn, type ColumnAdvice } from './coach/coach.ts';
import { findPuzzle, type PuzzleLength, type PuzzleSize } from './coach/puzzles.ts';
import { type Connect4State, connect4, parseColumns } from './rules.ts';
import { createHelper, pliesToEnd } from './solver/index.ts';
import { perfectPlayer } from './solver-bots.ts';
import { sharedSolver } from './solvers.ts';

export const { join, probe } = createHelper();

/** The person's turn in a puzzle. It comes with its answers, so that a try is judged at once. */
export interface Stage {
  readonly position: Connect4State;
  /** How many discs the puzzle began with. */
  readonly given: number;
  /** The person's discs still to drop; none if there is no win. */
  readonly left: number;
  readonly advice: readonly ColumnAdvice[];
}

/** There is no time limit, since a try must never be judged by an estimate. */
async function stageAt(position: Connect4State, given: number): Promise<Stage> {
  const { board, played } = position;
  const solver = sharedSolver(board);
  const score = (await solver.score(played)) ?? 0;
  const left = score > 0 ? (pliesToEnd(board, played.length, score) + 1) / 2 : 0;
  return { position, given, left, advice: await adviseOn(solver, position, {}) };
}

/** Takes the puzzle up after `moves`, unless they are no way towards its solution. */
export async function setPuzzle(
  size: PuzzleSize,
  length: PuzzleLength,
  seed: number,
  moves: string,
): Promise<Stage> {
  const { position } = await findPuzzle(length, randomFrom(seed), size);
  const given = position.played.length;
  try {
    const made = parseColumns(moves, position.board.width);
    const stage = await stageAt(made.reduce(connect4.play, position), given);
    if (stage.left > 0 && stage.left === length - made.length / 2) return stage;
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
  }
  return stageAt(position, given);
}

/** Answers a right move with the defence that lasts longest. */
export async function defend(position: Connect4State, given: number): Promise<Stage> {
  const prompt = { moves: connect4.moves(position), random: secureRandom };
  return stageAt(
    connect4.play(position, await perfectPlayer(sharedSolver)(position, prompt)),
    given,
  );
}
