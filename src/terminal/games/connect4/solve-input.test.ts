import fc from 'fast-check';
import { expect, test } from 'vitest';
import { formatColumns } from '../../../games/connect4/rules.ts';
import { createSolver } from '../../../games/connect4/solver/index.ts';
import { readAsPons, withoutScores } from './solve-input.ts';

const solver = createSolver({ tableMegabytes: 1 });
const lines = fc.oneof(fc.stringMatching(/^[0-9 ,<>=~.-]{0,45}$/), fc.string({ unit: 'binary' }));

test('of any line, only the end is taken for scores, and Pons reads only the start', async () => {
  const property = fc.asyncProperty(lines, async (line) => {
    expect(line.startsWith(await withoutScores(line, solver, false))).toBe(true);
    const { played, line: four } = readAsPons(line, '7x6');
    expect([line.startsWith(formatColumns(played, 7)), four]).toEqual([true, []]);
  });
  await fc.assert(property, { seed: 1, numRuns: 300 });
});

test('whatever solve writes after three moves or more is passed over', async () => {
  const score = fc.oneof(
    fc.integer({ min: -18, max: 18 }),
    fc.constantFrom(-1000, '>0', '<0', '~-0.35'),
  );
  const scores = fc
    .constantFrom(1, 7)
    .chain((count) => fc.array(score, { minLength: count, maxLength: count }));
  const property = fc.asyncProperty(
    fc.stringMatching(/^[1-7]{3,20}$/),
    scores,
    fc.constantFrom('', ' = 4453'),
    async (moves, written, line) => {
      expect(await withoutScores(`${moves} ${written.join(' ')}${line}`, solver, false)).toBe(
        moves,
      );
    },
  );
  await fc.assert(property, { seed: 1, numRuns: 200 });
});
