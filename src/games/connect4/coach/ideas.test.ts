import { expect, test } from 'vitest';
import { pick, seededRandom } from '../../../core/random.ts';
import { COLOURS, emptyBoard } from '../board.ts';
import { bots } from '../bots.ts';
import { connect4, lastCell, position } from '../rules.ts';
import { createSolver, pliesToEnd } from '../solver/index.ts';
import { favouredBy, threatsOf } from '../threats.ts';
import { adviseOn } from './coach.ts';
import { describeIdea, ideaOf } from './ideas.ts';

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
        const [mine, theirs] = [state, after].map(({ played }) => COLOURS[played.length % 2]);
        const winsThere = () =>
          plies[move] === 3 || (plies[move] > 0 && lastCell(end).column === idea.columns[0]);
        const wasStacked = (colour) => {
          const rows = threatsOf(state.board)
            .filter((it) => it.colour === colour && it.column === idea.columns[0])
            .map(({ row }) => row);
          return rows.some((row) => rows.includes(row + 1));
        };
        const allLoseInTwo = () => advice.every((it) => [-2, -4].includes(plies[it.move]));
        const losesSoonerThanNeedBe = () => plies[move] === -4 && !allLoseInTwo();
        const isDouble = idea.columns.length > 1;
        const claims = {
          block: () => advice.every((other) => other.move === move || plies[other.move] === -2),
          noBlock: async () => (await lengths(after))[idea.columns[0]] === 1,
          missedWin: () => plies[idea.columns[0]] === 1,
          cannotBlockBoth: () => plies.every((it) => it === null || it === -2),
          blockOpensNext: () => advice.every((it) => [1, -2].includes(plies[it.move])),
          under: async () => (await lengths(after))[move] === 1,
          makesFork: () => (isDouble ? plies[move] === 3 : winsThere() && !wasStacked(mine)),
          usesFork: () => winsThere() && wasStacked(mine),
          allowsFork: () => plies[move] === -4 && (isDouble || !wasStacked(theirs)),
          nearsFork: () => plies[move] === -4 && wasStacked(theirs),
          ignoresFork: losesSoonerThanNeedBe,
          unstoppableFork: allLoseInTwo,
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
      expect.arrayContaining(['block', 'noBlock', 'under', 'underOwn', 'makesFork', 'zugzwang']),
    );
  },
);

test.each([
  ['256352663755332', 3, 'no move can stop two stacked threats in column 4'],
  ['256352663755332', 4, "plays under the opponent's threat"],
  ['25635266375533', 2, 'makes two stacked threats in column 4'],
  ['2563526637553323', 4, 'wins with two stacked threats in column 4'],
  ['25635266375533234', 4, 'blocks one threat, but opens the one above it'],
  ['445', 1, 'does nothing against a double threat in columns 2 and 6'],
  ['4455', 3, 'makes a double threat in columns 2 and 6'],
  ['44553', 2, 'no move blocks both column 2 and column 6'],
  ['445533', 1, 'misses the win in column 2'],
])('after %s, column %d is explained by what it changes: %s', (moves, column, reason) => {
  const state = position(moves, { size: '7x6' });
  const line = moves === '25635266375533' ? [1, 2, 3, 3, 3] : undefined;
  expect(describeIdea(ideaOf(state, column - 1, { line })).en).toBe(reason);
});

test('a move allows a fork only if the opponent did not have it before', () => {
  const random = seededRandom(1);
  const allowed = new Set();
  for (let state = connect4.start({ size: '7x6' }), step = 0; step < 1500; step++) {
    const column = pick(connect4.moves(state), random);
    const idea = ideaOf(state, column);
    const after = connect4.play(state, column);
    if (idea?.kind === 'allowsFork') {
      allowed.add(Math.min(2, idea.columns.length));
      // The same board with the other side to move.
      const passed = { ...state, played: after.played };
      const forks = (from) =>
        connect4
          .moves(from)
          .filter((reply) => /^(makes|uses)Fork$/.test(ideaOf(from, reply)?.kind));
      expect(forks(after).filter((reply) => forks(passed).includes(reply))).toEqual([]);
    }
    state = connect4.outcome(after) ? connect4.start({ size: '7x6' }) : after;
  }
  expect(allowed).toEqual(new Set([1, 2]));
});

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
