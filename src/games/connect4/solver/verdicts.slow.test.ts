import { expect, test } from 'vitest';
import { pick, seededRandom } from '../../../core/random.ts';
import { connect4 } from '../rules.ts';
import { createSolver, ranked } from './index.ts';
import { winScore } from './score.ts';
import { forSeeds, gameLeaving, sizes } from './testing.ts';

/** The score of a move by the plain rules, if the game ends within so many plies. Otherwise 0. */
function plainScore(state, column, plies) {
  const after = connect4.play(state, column);
  if (after.line.length > 0) return winScore(state.board, state.played.length);
  if (plies === 1 || connect4.outcome(after)) return 0;
  const [replies, winning] = [connect4.moves(after), winScore(state.board, after.played.length)];
  if (replies.some((reply) => connect4.play(after, reply).line.length > 0)) return -winning;
  if (plies === 2) return 0;
  return 0 - Math.max(...replies.map((reply) => plainScore(after, reply, plies - 1)));
}

test.each(sizes('5x4 7x6 8x7 8x8 6x12'))(
  'on $width by $height, a win or a loss within three discs is found with no budget at all',
  async (size) => {
    const solver = createSolver({ ...size, tableMegabytes: 1 });
    let short = 0;
    await forSeeds(6, async (seed) => {
      const state = gameLeaving(size.width * size.height - 9 - (seed % 6), size, seed);
      const expected = connect4.moves(state).map((move) => [move, plainScore(state, move, 6)]);
      for (const limits of [{ nodes: 0 }, { milliseconds: 0 }]) {
        solver.forget();
        const values = await solver.survey(state.played, limits, 'win');
        for (const [column, score] of expected.filter(([, it]) => it !== 0)) {
          expect(values[column]).toEqual({ exact: true, score });
          short++;
        }
      }
    });
    expect(short).toBeGreaterThan(0);
  },
);

/** A game between players who avoid quick losses and quick wins, so that its result takes a search. */
async function closeGame(solver, empty, seed) {
  const [random, played] = [seededRandom(seed), []];
  while (played.length < solver.width * solver.height - empty) {
    const columns = ranked(await solver.survey(played, { nodes: 0 }, 'win'));
    const unclear = columns.filter(({ value }) => !value.exact);
    if (unclear.length === 0) return closeGame(solver, empty, random(2 ** 31));
    unclear.sort((a, b) => Math.abs(a.worth) - Math.abs(b.worth));
    played.push(pick(unclear.slice(0, 3), random).column);
  }
  return played;
}

// Without its book a solver has no network, and so neither the best-first search nor its bound.
test.each(sizes('8x8 8x7'))('both searches agree on $width by $height', async (size) => {
  const guided = createSolver({ ...size, tableMegabytes: 4 });
  const plain = createSolver({ ...size, tableMegabytes: 4, book: false });
  const results = new Set();
  await forSeeds(200, async (seed) => {
    const played = await closeGame(guided, 24 + (seed % 8), seed);
    const result = await plain.result(played);
    expect(await guided.result(played)).toBe(result);
    results.add(result);
  });
  expect(results).toEqual(new Set([-1, 0, 1]));
});
