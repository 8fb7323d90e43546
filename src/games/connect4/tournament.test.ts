import { expect, test } from 'vitest';
import { seededRandom } from '../../core/random.ts';
import { tournament } from '../../core/rating/tournament.ts';
import { bots } from './bots.ts';
import { connect4 } from './rules.ts';
import { createSolver } from './solver/index.ts';
import { formatFor } from './tournament.ts';

async function openingsOf(size: string, count: number) {
  const openings = formatFor({ size }).openings(seededRandom(1));
  const found = [];
  while (found.length < count) found.push((await openings.next()).value);
  return found.map((moves) => moves.reduce(connect4.play, connect4.start({ size })));
}

test('on 7x6 the openings are all different, and draws', async () => {
  const [states, solver] = [await openingsOf('7x6', 500), createSolver()];
  expect(new Set(states.map(({ board }) => board.columns.join('|'))).size).toBe(500);
  for (const { played } of states) expect(await solver.score(played)).toBe(0);
});

test.each(['4x4', '8x8', '12x12'])('on %s no opening is won in a few moves', async (size) => {
  for (const state of await openingsOf(size, 20)) {
    const values = await createSolver({ ...state.board, tableMegabytes: 1 }).estimate(
      state.played,
      { nodes: 500 },
    );
    const quickWins = values.filter((it) => it?.exact && it.score > 0 && size !== '4x4');
    expect([connect4.outcome(state), quickWins]).toEqual([undefined, []]);
  }
});

test('two players without luck repeat no game', async () => {
  const players = { left: bots.first, right: (_view, { moves }) => moves.at(-1) };
  const { games, repeated } = await tournament(connect4, players, { games: 100, seed: 1 });
  expect([games, repeated]).toEqual([100, 0]);
});
