// The openings of a tournament. From the empty board, two deterministic bots would always play the
// same two games.

import { pick, type Random } from '../../core/random.ts';
import type { Format } from '../../core/rating/format.ts';
import { Lookahead } from './lookahead.ts';
import type { Connect4Options } from './options.ts';
import { type Connect4Move, type Connect4State, connect4 } from './rules.ts';
import { loadBook } from './solver/book.ts';
import { isClassic } from './solver/score.ts';

const SHORTEST = 4;
/** The 7x6 book ends here. */
const LONGEST = 8;
/** After this many unsuitable positions in a row, the openings get one move longer. */
const PATIENCE = 60;
/** The largest value that counts as even. Two discs in an open line are worth 6. */
const EVEN = 8;

/**
 * Whether a shallow search sees neither side ahead. It favours whoever moves last, so it takes the
 * mean of two depths. The solver's estimate is hardly a better judge here, and 20 times as slow.
 */
function looksEven(state: Connect4State): boolean {
  const [search, seat] = [new Lookahead(state.board), state.played.length % 2];
  const best = (depth: number): number =>
    connect4
      .moves(state)
      .reduce((most, column) => Math.max(most, search.value(column, seat, depth, most)), -Infinity);
  return Math.abs(best(3) + best(4)) / 2 <= EVEN;
}

function randomPosition(from: Connect4State, length: number, random: Random): Connect4State {
  let state = from;
  while (state.played.length < length && !connect4.outcome(state)) {
    state = connect4.play(state, pick(connect4.moves(state), random));
  }
  return state;
}

/** A key that a position shares with its mirror image. */
function keyOf({ board: { columns } }: Connect4State): string {
  return [columns.join('|'), columns.toReversed().join('|')].sort().join();
}

/** Openings that are drawn on 7x6, and look even elsewhere. They repeat once no new one is found. */
async function* openings(
  empty: Connect4State,
  random: Random,
): AsyncGenerator<readonly Connect4Move[], never> {
  const book = isClassic(empty.board) ? await loadBook() : undefined;
  const tried = new Set<string>();
  const found: (readonly Connect4Move[])[] = [];
  for (let length = SHORTEST; length <= LONGEST; length++) {
    for (let misses = 0; misses < PATIENCE; misses++) {
      const state = randomPosition(empty, length, random);
      if (tried.has(keyOf(state)) || connect4.outcome(state)) continue;
      tried.add(keyOf(state));
      if (book ? book.get(state.played) !== 0 : !looksEven(state)) continue;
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
