// What a worker does for Puissance 4: it searches beside a solver, sets puzzles and defends them.

import type { Advice } from '../../core/coach.ts';
import { randomFrom, secureRandom } from '../../core/random.ts';
import { createCoach } from './coach.ts';
import { findPuzzle, type PuzzleLength } from './puzzles.ts';
import type { Connect4Move } from './rules.ts';
import { type Connect4State, connect4 } from './rules.ts';
import { createHelper } from './solver/index.ts';
import { best } from './solver-bots.ts';
import { sharedSolver } from './solvers.ts';

export const { join, probe } = createHelper();

/** The solver's turn in a puzzle. It comes with its answers, so that a try is judged at once. */
export interface Stage {
  readonly position: Connect4State;
  readonly advice: readonly Advice<Connect4Move>[];
}

/** A coach without a time limit, since a try must never be judged by an estimate. */
const judge = createCoach((size) => {
  const solver = sharedSolver(size);
  return { ...solver, estimate: (moves) => solver.estimate(moves, {}) };
});

const promptAt = (position: Connect4State) => ({
  moves: connect4.moves(position),
  random: secureRandom,
});

async function stageAt(position: Connect4State): Promise<Stage> {
  return { position, advice: await judge.advise(position, promptAt(position)) };
}

export async function setPuzzle(length: PuzzleLength, seed: number): Promise<Stage> {
  return stageAt((await findPuzzle(length, randomFrom(seed))).position);
}

/** Answers a right move with the defence that lasts longest. */
export async function defend(position: Connect4State): Promise<Stage> {
  return stageAt(connect4.play(position, await best(position, promptAt(position))));
}
