import fc from 'fast-check';
import { expect, test } from 'vitest';
import { InputError } from '../../../core/errors.ts';
import { formatColumns, parseColumns } from '../../../games/connect4/rules.ts';
import { createSolver } from '../../../games/connect4/solver/index.ts';
import { lineReader, readAsPons } from './solve-lines.ts';

const classic = createSolver({ tableMegabytes: 4 });
/** Its score is 7. */
const MIDDLE = '226744515337';

/** The moves that the last line of `input` is answered for. */
async function movesOf(input, { solver = classic, ...asked } = {}) {
  const read = lineReader(solver, asked);
  let moves: string | undefined;
  for (const line of input.split('\n')) moves = await read(line);
  return moves && formatColumns(parseColumns(moves, solver.width), solver.width);
}

test.each([
  ['4 4', '44'],
  ['4,4,5', '445'],
  [' 4', '4'],
  ['44 53', '4453'],
  ['44,12', '4412'],
  ['44 53 2', '44532'],
  ['1,1,2,2,1,1,2,2', '11221122'],
  ['1 2', '1'],
  ['44 1', '44'],
  ['4,-1', '4'],
  [' -2 -1 0 1 0 -1 -2', ''],
  [`${MIDDLE},7`, MIDDLE],
  [`${MIDDLE}; 7;`, MIDDLE],
  [`${MIDDLE}\t+7.0`, MIDDLE],
  [`"${MIDDLE}","3"`, MIDDLE],
  [`${MIDDLE},-1,0,-1,7,6,-2,0`, MIDDLE],
  [`${MIDDLE} 7 = 4453`, MIDDLE],
  ['2,2,6,7,4,4,5,1,5,3,3,7 7', MIDDLE],
  ['moves,score\n44,5', '44'],
  ['moves score\n 44  5', '44'],
  ['id;Score;Züge\n1;5;4 4', '44'],
  ['"Position","Note"\n"4,4","good, or so"', '44'],
  ['moves\n4,4,5', '445'],
  [';;', undefined],
  ['# 44', undefined],
])('%j is answered for %j', async (input, moves) => {
  expect(await movesOf(input)).toBe(moves);
});

test.each([
  ['44 5', /can mean the moves "445", or the moves "44"/],
  ['moves,score\n,1', /moves is empty/],
  [',7', /moves is empty/],
  ['#N/A,7', /unknown move/],
  ['1,2', /can mean/],
  [' 1', /can mean/],
  [`${MIDDLE} 3`, /can mean/],
  [`${MIDDLE},25`, /can mean/],
  [`1,${MIDDLE}`, /not clear/],
  [`${MIDDLE},7,12`, /not clear/],
  ['moves,score\n4,4,5', /fields is 3, but the header has 2/],
])('%j is refused', async (input, cause) => {
  await expect(movesOf(input)).rejects.toThrow(cause);
});

test('without an exact search, the score of a long line is trusted, but not that of a short one', async () => {
  expect(await movesOf(`${MIDDLE} 7`, { weak: true })).toBe(MIDDLE);
  expect(await movesOf(`${MIDDLE} 1`, { weak: true })).toBe(MIDDLE);
  await expect(movesOf('44 5', { weak: true })).rejects.toThrow('can mean');
  const solver = createSolver({ width: 9, height: 7, tableMegabytes: 1 });
  await expect(movesOf('44 5', { solver, seconds: 0.01 })).rejects.toThrow('can mean');
});

test('on a wide board, a score is told from the moves by its separator or by quotes', async () => {
  const wide = { solver: createSolver({ width: 12, height: 6, tableMegabytes: 1 }), seconds: 0.01 };
  for (const line of ['10 4 11', '10,4,11', '10,4,11 ~0.35', '"10,4,11",5']) {
    expect(await movesOf(line, wide)).toBe('10,4,11');
  }
});

test('whatever a line holds, it is read or refused with a reason', async () => {
  const lines = fc.oneof(
    fc.stringMatching(/^[0-9 ,;|"<>=~.-]{0,9}$/),
    fc.string({ unit: 'binary' }),
  );
  const property = fc.asyncProperty(lines, async (line) => {
    const read = lineReader(classic, { weak: false });
    const moves = await read(line).catch((error) => {
      expect(error).toBeInstanceOf(InputError);
    });
    expect(line.replaceAll('"', '')).toContain(moves ?? '');
  });
  await fc.assert(property, { seed: 1, numRuns: 300 });
});

test("Pons's protocol reads the start of any line, up to a bad move or a win", () => {
  const lines = fc.oneof(fc.stringMatching(/^[0-9 ,]{0,45}$/), fc.string({ unit: 'binary' }));
  const property = fc.property(lines, (line) => {
    const { played, line: four } = readAsPons(line, '7x6');
    expect([line.startsWith(formatColumns(played, 7)), four]).toEqual([true, []]);
  });
  fc.assert(property, { seed: 1, numRuns: 300 });
});
