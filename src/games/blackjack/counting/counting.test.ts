import fc from 'fast-check';
import { expect, test } from 'vitest';
import { InputError } from '../../../core/errors.ts';
import { shapeOf } from '../casino/hand.ts';
import { fullShoe } from '../casino/table.ts';
import { simulateCasino } from '../simulation/casino.ts';
import { analyseCount, deriveCounter } from './analysis.ts';
import { levelsOf } from './levels.ts';
import { betAt, doublingRamp, readRamp } from './options.ts';
import { counterAction, insures } from './plays.ts';
import { countAfter, HI_LO, systemNamed } from './systems.ts';

test('Hi-Lo counts small cards up, tens and aces down, and a whole shoe to 0', () => {
  const seen = ['S2', 'S6', 'H5', 'S7', 'S9', 'S1'];
  expect(countAfter(HI_LO, seen, 1)).toEqual({ running: 2, true: 104 / 46 });
  expect(countAfter(HI_LO, fullShoe(2), 2).running).toBe(0);
});

test('KO starts six decks at -20, and ends any shoe at +4', () => {
  const ko = systemNamed('ko');
  expect([[], fullShoe(6)].map((seen) => countAfter(ko, seen, 6).running)).toEqual([-20, 4]);
});

test.each([
  [' Hi Lo ', 'hi-lo'],
  ['Omega II', 'omega-2'],
  ['-1,1,1,1,1,1,0,0,0,-1', 'hi-lo'],
  ['−1, +1, +1, +1, +1, +1, +1, 0, 0, −1', 'ko'],
  ['-1 0,5 1 1 1,5 1 .5 0 -0,5 -1', 'halves'],
  ['-1;0;0;0;1;0;0;0;-0;0', '-1 0 0 0 1 0 0 0 0 0'],
])('the system %j is %s', (typed, name) => {
  expect(systemNamed(typed).name).toBe(name);
});

test.each([
  ['red-7', 'unknown counting system "red-7"'],
  ['1 2 3', 'ten tags'],
  ['1 1 1 1 1 1 1 1 1 x', 'not "x"'],
  ['1 1 1 1 1 1 1 1 1 99', 'not "99"'],
  ['0 0 0 0 0 0 0 0 0 0', 'counts nothing'],
])('the system %j is refused', (typed, cause) => {
  expect(() => systemNamed(typed)).toThrow(cause);
});

test.each(['', '1 x', '0', '2.5', '1001', '1,'.repeat(13)])('the ramp %j is refused', (typed) => {
  expect(() => readRamp(typed)).toThrow(`from 1 to 1000, not "${typed}"`);
});

test.each([
  ['system', (typed) => systemNamed(typed).name],
  ['ramp', (typed) => readRamp(typed).join()],
])('any text is refused, or is a %s that reads back the same', (_what, read) => {
  const number = fc.oneof(
    { weight: 30, arbitrary: fc.constantFrom('1', '2', '+3', '12') },
    { weight: 5, arbitrary: fc.constantFrom('-1', '0', '0,5', '.25', '−2', '1e3', '1001', '') },
    { weight: 1, arbitrary: fc.string({ unit: 'binary' }) },
  );
  const lists = fc
    .tuple(
      fc.array(number, { minLength: 9, maxLength: 11 }),
      fc.constantFrom(' ', ',', '; ', '\r\n'),
    )
    .map(([numbers, between]) => numbers.join(between));
  const outcomes = new Set();
  const property = fc.property(lists, (typed) => {
    let clean: string;
    try {
      clean = read(typed);
    } catch (error) {
      expect(error).toBeInstanceOf(InputError);
      return void outcomes.add('refused');
    }
    outcomes.add('read');
    expect(read(clean)).toBe(clean);
  });
  fc.assert(property, { seed: 1, numRuns: 300 });
  expect(outcomes.size).toBe(2);
});

test('a spread doubles from +2 up to its top', () => {
  const bets = [-3, 0.9, 1.9, 2, 3, 4, 5, 30].map((count) => betAt(doublingRamp(12), count));
  expect(bets).toEqual([1, 1, 1, 2, 4, 8, 12, 12]);
});

test.each(['hi-lo', 'ko'])('the counts of %s come as often as in real shoes', async (system) => {
  const levels = levelsOf(systemNamed(system), 6, 75);
  const { byCount } = await simulateCasino({ system }, { games: 1_000_000, seed: 1 });
  const high = byCount.filter(({ count }) => count >= 2);
  const shareOf = (rows) => rows.reduce((total, { share }) => total + share, 0);
  expect(shareOf(levels)).toBeCloseTo(1, 3);
  // Levels are those of decisions, a few cards deeper than the bets that a simulation counts.
  const gap = shareOf(levels.filter(({ count }) => count >= 2)) - shareOf(high);
  expect(Math.abs(gap)).toBeLessThan(0.015);
});

test('a Hi-Lo counter insures from +3, and leaves the chart at each index', async () => {
  const steps = [];
  const counter = await analyseCount({ surrender: true }, (done) => steps.push(done));
  const at = (cards, up, open, counts) =>
    counts.map((count) => counterAction(counter, shapeOf(cards), up, open.split(' '), count));
  expect([insures(counter, 2), insures(counter, 3)]).toEqual([false, true]);
  expect(at([10, 4], 10, 'draw stand surrender', [1, 4])).toEqual(['draw', 'surrender']);
  expect(at([10, 2, 4], 10, 'draw stand', [-2, 2])).toEqual(['draw', 'stand']);
  expect(at([10, 3], 2, 'draw stand double', [-3, 0])).toEqual(['draw', 'stand']);
  expect(at([10, 10], 6, 'draw stand split', [3, 6])).toEqual(['stand', 'split']);
  expect(counter.insuranceCorrelation).toBeCloseTo(52 / Math.sqrt(4680), 12);
  expect(steps).toEqual([...Array(14).keys()]);
});

test('an unbalanced system has indices in its running count', async () => {
  const { plays } = await deriveCounter({ system: 'ko' });
  const index = (hand, up) => plays.find((it) => it.hand === hand && it.up === up).index;
  expect(index('insurance', 1)).toBeOneOf([2, 3]);
  expect(index('hard16', 10)).toSatisfy((count) => count > -13 && count < -4);
});
