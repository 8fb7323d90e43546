// From the empty board, two players without luck would play the same two games for ever.
import type { Random } from '../../core/random.ts';
import { pick } from '../../core/random.ts';
import type { Format } from '../../core/rating/format.ts';
import type { Connect4Options } from './options.ts';
import { type Connect4Move, type Connect4State, connect4 } from './rules.ts';
import { createSolver, type Solver } from './solver/index.ts';
import { isClassic, ranked } from './solvers.ts';

const SHORTEST = 4;
/** As far as the book goes. */
const LONGEST = 8;
/** After this many draws in a row that will not do, the openings grow by a move. */
const PATIENCE = 60;
/** In positions rather than time, so that a seed gives the same openings anywhere. */
const NODES = 5000;
/** The largest estimate that counts as even. A clear lead is 0.5. */
const EVEN = 0.1;

/** A draw with perfect play on 7x6; elsewhere, even as far as a short search can tell. */
async function isBalanced(solver: Solver, { played }: Connect4State): Promise<boolean> {
  if (isClassic(solver)) return (await solver.score(played)) === 0;
  const [best] = ranked(await solver.estimate(played, { nodes: NODES }));
  return best !== undefined && Math.abs(best.worth) <= EVEN;
}

function randomPosition(from: Connect4State, length: number, random: Random): Connect4State {
  let state = from;
  while (state.played.length < length && !connect4.outcome(state)) {
    state = connect4.play(state, pick(connect4.moves(state), random));
  }
  return state;
}

/** The same for a position and its mirror image. */
function keyOf({ board: { columns } }: Connect4State): string {
  return [columns.join('|'), columns.toReversed().join('|')].sort().join();
}

/** Balanced openings, all different until a small board has no more to give. */
async function* openings(
  empty: Connect4State,
  random: Random,
): AsyncGenerator<readonly Connect4Move[], never> {
  const { width, height } = empty.board;
  const solver = createSolver({ width, height, tableMegabytes: 1 });
  const tried = new Set<string>();
  const found: (readonly Connect4Move[])[] = [];
  for (let length = SHORTEST; length <= LONGEST; length++) {
    for (let misses = 0; misses < PATIENCE; misses++) {
      const state = randomPosition(empty, length, random);
      if (tried.has(keyOf(state)) || connect4.outcome(state)) continue;
      tried.add(keyOf(state));
      if (!(await isBalanced(solver, state))) continue;
      misses = -1;
      found.push(state.played);
      yield state.played;
    }
  }
  for (;;) yield* found.length > 0 ? found : [[]];
}

export function formatFor(
  options: Partial<Connect4Options>,
): Format<Connect4Options, Connect4State, Connect4Move, Connect4State> {
  return { options, openings: (random) => openings(connect4.start(options), random) };
}
