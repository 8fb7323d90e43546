import fc from 'fast-check';
import { expect, test } from 'vitest';
import { formatColumns } from '../../../games/connect4/rules.ts';
import { readAsPons } from './solve-input.ts';

test("Pons's protocol reads the start of any line, up to a bad move or a win", () => {
  const lines = fc.oneof(fc.stringMatching(/^[0-9 ,]{0,45}$/), fc.string({ unit: 'binary' }));
  const property = fc.property(lines, (line) => {
    const { played, line: four } = readAsPons(line, '7x6');
    expect([line.startsWith(formatColumns(played, 7)), four]).toEqual([true, []]);
  });
  fc.assert(property, { seed: 1, numRuns: 300 });
});
