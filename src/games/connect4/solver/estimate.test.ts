import { expect, test } from 'vitest';
import { type ColumnValue, createSolver, ranked } from './index.ts';
import { columnsOf } from './testing.ts';

const worth = (value: ColumnValue | null | undefined) =>
  value?.exact ? value.score : (value?.estimate ?? NaN);
const SQUARE = { width: 8, height: 8 };

test('an opening gets estimates that favour the middle', async () => {
  const values = await createSolver({ width: 8, height: 7 }).estimate([], { nodes: 20_000 });
  expect(values.map((value) => value?.exact)).toEqual(Array(8).fill(false));
  expect(worth(values[3])).toBeGreaterThan(worth(values[0]));
});

test.each([0, 300, 3000, 30_000])('with %d nodes, a quick loss is never advised', async (nodes) => {
  // Column 8 loses in 2. Columns 1, 3 and 6 lose in 8, and the others in 2 or 3.
  const [best] = ranked(await createSolver(SQUARE).estimate(columnsOf('51514'), { nodes }));
  expect(best.column + 1).toBeOneOf([1, 3, 6]);
});

test('a move that seems lost is only advised if it is known to last as long as the slowest loss', () => {
  const slowLoss = { exact: true, score: -20 };
  const unsure = (floor) => ({ exact: false, estimate: -0.99, depth: 6, floor });
  expect(ranked([slowLoss, unsure(-25)])[0].column).toBe(0);
  expect(ranked([slowLoss, unsure(-20)])[0].column).toBe(1);
});

test('a budget in nodes gives the same answer whatever came before', async () => {
  const solver = createSolver(SQUARE);
  const first = await solver.estimate(columnsOf('4554'), { nodes: 20_000 });
  await solver.estimate(columnsOf('4554'), { milliseconds: 30 });
  expect(await solver.estimate(columnsOf('4554'), { nodes: 20_000 })).toEqual(first);
});

test.each([SQUARE, { width: 12, height: 12 }])(
  'a double threat is exact on $width columns',
  async (size) => {
    const values = await createSolver(size).estimate(columnsOf('4455'), { nodes: 5000 });
    const winWithFourthDisc = { exact: true, score: (size.width * size.height) / 2 - 3 };
    expect([values[2], values[5]]).toEqual([winWithFourthDisc, winWithFourthDisc]);
  },
);

test('every open column has a value, even with no budget', async () => {
  const values = await createSolver(SQUARE).estimate(columnsOf('44444444'), { nodes: 0 });
  expect(values.map(Boolean)).toEqual([true, true, true, false, true, true, true, true]);
});

test.each([0, 100, 3000, 100_000])('what is marked exact with %d nodes is right', async (nodes) => {
  const values = await createSolver().estimate(columnsOf('226744515337'), { nodes });
  for (const [column, score] of [-1, 0, -1, 7, 6, -2, 0].entries()) {
    const value = values[column];
    if (value?.exact) expect(value.score).toBe(score);
    else if (Math.abs(worth(value)) === 1) expect(worth(value)).toBe(Math.sign(score));
    else expect(Math.abs(worth(value))).toBeLessThan(1);
  }
});

test("the first player's threat is worth more on an odd row", async () => {
  const solver = createSolver(SQUARE);
  // Column 3 makes three in a row, whose fourth cell is above the empty column 4.
  const threat = async (moves: string) =>
    worth((await solver.estimate(columnsOf(moves), { nodes: 0 }))[2]);
  const secondRow = await threat('81122388');
  const thirdRow = await threat('1112232388');
  expect(thirdRow).toBeGreaterThan(secondRow + 0.2);
});

test('a line stops with its budget, however easy its last moves are', async () => {
  const [solver, moves] = [createSolver(), columnsOf('2244477626')];
  expect(await solver.line(moves, {}, 'result')).toHaveLength(3);
  expect(await solver.line(moves, { milliseconds: 0 }, 'result')).toBeUndefined();
});
