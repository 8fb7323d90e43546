import fc from 'fast-check';
import { expect, test } from 'vitest';
import { chalk } from './chalk.ts';

test.each([
  { rounds: [157], hundreds: 1, fifties: 1, twenties: 0, rest: 7 },
  { rounds: [99], hundreds: 0, fifties: 1, twenties: 2, rest: 9 },
  { rounds: [57, 57], hundreds: 0, fifties: 2, twenties: 0, rest: 14 },
  { rounds: [15, 15], hundreds: 0, fifties: 0, twenties: 1, rest: 10 },
])('$rounds is chalked as $hundreds, $fifties, $twenties and $rest', ({ rounds, ...marks }) => {
  expect(chalk(rounds)).toEqual(marks);
});

test('the slate always adds up to the score', () => {
  fc.assert(
    fc.property(fc.array(fc.nat(2000)), (rounds) => {
      const { hundreds, fifties, twenties, rest } = chalk(rounds);
      const score = rounds.reduce((sum, points) => sum + points, 0);
      expect(hundreds * 100 + fifties * 50 + twenties * 20 + rest).toBe(score);
    }),
  );
});
