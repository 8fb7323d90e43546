import { expect, test } from 'vitest';
import { seededRandom } from '../../../core/random.ts';
import { COLOURS, emptyBoard } from '../board.ts';
import { bots } from '../bots.ts';
import { connect4, lastCell, position } from '../rules.ts';
import { createSolver, pliesToEnd } from '../solver/index.ts';
import { favouredBy, threatsOf } from '../threats.ts';
import { adviseOn } from './coach.ts';
import { ideaOf } from './ideas.ts';

/** The late positions of games between the two weak searchers. */
async function* positions(size, games, fewest) {
  const random = seededRandom(5);
  for (let game = 0; game < games; game++) {
    for (let state = connect4.start({ size }); !connect4.outcome(state); ) {
      if (state.played.length >= fewest) yield state;
      const bot = state.played.length < fewest ? bots.medium : bots.easy;
      state = connect4.play(state, await bot(state, { moves: connect4.moves(state), random }));
    }
  }
}

test.each([
  ['7x6', 25, 20],
  ['8x8', 12, 38],
])(
  'on %s the solver bears out every idea and line',
  { timeout: 120_000 },
  async (size, games, fewest) => {
    const { width, height } = connect4.start({ size }).board;
    const solver = createSolver({ width, height, tableMegabytes: 16 });
    /** By column, the plies to the end: positive for a win, negative for a loss. */
    const lengths = async ({ played }) =>
      (await solver.columns(played)).map(
        (score) => score && Math.sign(score) * pliesToEnd(solver, played.length, score),
      );
    const seen = new Set();
    for await (const state of positions(size, games, fewest)) {
      const [advice, plies] = [await adviseOn(solver, state, {}), await lengths(state)];
      const [best] = advice;
      const end = best.line.reduce(connect4.play, state);
      expect(end.line.length >= 4).toBe(best.value !== 0);
      expect(best.line).toHaveLength(
        Math.abs(plies[best.move]) || width * height - state.played.length,
      );

      for (const { move, line, standing } of advice) {
        const idea = ideaOf(state, move, { worse: standing < best.standing, line });
        if (!idea) continue;
        seen.add(idea.kind);
        const after = connect4.play(state, move);
        const claims = {
          block: () => advice.every((other) => other.move === move || plies[other.move] === -2),
          noBlock: async () => (await lengths(after))[idea.columns[0]] === 1,
          under: async () => (await lengths(after))[move] === 1,
          double: () => plies[move] === 3,
          stacked: () =>
            plies[move] === 3 || (plies[move] > 0 && lastCell(end).column === idea.columns[0]),
          allowsDouble: () => plies[move] === -4,
          allowsStacked: () => plies[move] === -4,
          underOwn: async () =>
            (await lengths(after)).every((it, reply) => it === null || reply === move || it === -2),
          async zugzwang() {
            const cornered = line.slice(0, -2).reduce(connect4.play, state);
            const { board } = cornered;
            const urgent = threatsOf(board).filter(
              ({ column, row }) => row === board.columns[column].length,
            );
            const replies = await lengths(cornered);
            return (
              plies[move] > 0 &&
              urgent.length === 0 &&
              replies.every((it) => it === null || it === -2)
            );
          },
        };
        expect(
          await claims[idea.kind](),
          `${idea.kind}: ${after.played.map((it) => it + 1).join('')}`,
        ).toBe(true);
      }
    }
    expect([...seen]).toEqual(
      expect.arrayContaining(['block', 'noBlock', 'under', 'underOwn', 'stacked', 'zugzwang']),
    );
    if (size === '7x6') expect(seen.size).toBe(9);
  },
);

test('a threat is an empty cell that makes four, playable or not', () => {
  expect(threatsOf(position('344446637272', { size: '7x6' }).board)).toEqual([
    { column: 4, row: 1, colour: 'blue' },
    { column: 4, row: 2, colour: 'blue' },
    { column: 4, row: 3, colour: 'red' },
  ]);
});

test.each([
  [7, 6, 'blue'],
  [8, 8, 'blue'],
  [8, 7, 'red'],
  [7, 7, 'blue'],
])('on %dx%d the odd rows favour %s', (width, height, colour) => {
  const rows = [0, 1, 2].map((row) => favouredBy(emptyBoard(width, height), row));
  expect(rows).toEqual([colour, COLOURS.find((other) => other !== colour), colour]);
});
