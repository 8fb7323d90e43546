import { describe, expect, test } from 'vitest';
import { playMatch, startMatch } from './match.ts';
import { choice, flag, integer, readOptions } from './options.ts';
import { secureRandom, seededRandom, shuffle } from './random.ts';
import { shareInterval } from './statistics.ts';
import { cut, languageOf, quote, verbatim } from './text.ts';

describe('chance', () => {
  test('a shuffle gives every order equally often', () => {
    const random = seededRandom(1);
    const counts = new Map();
    for (let trial = 0; trial < 24_000; trial++) {
      const order = shuffle([1, 2, 3, 4], random).join('');
      counts.set(order, (counts.get(order) ?? 0) + 1);
    }
    const chiSquare = [...counts.values()].reduce((total, n) => total + (n - 1000) ** 2 / 1000, 0);
    expect(counts.size).toBe(24);
    // The 99.9th percentile for 23 degrees of freedom.
    expect(chiSquare).toBeLessThan(49.7);
  });

  test('neighbouring seeds and streams do not start alike', () => {
    const firsts = [1, 2, 3].flatMap((seed) =>
      [0, 1].map((stream) => seededRandom(seed, stream)(1000)),
    );
    expect(new Set(firsts).size).toBe(6);
  });

  test('the secure source covers its range and no more', () => {
    const seen = new Set(Array.from({ length: 1000 }, () => secureRandom(3)));
    expect(seen).toEqual(new Set([0, 1, 2]));
  });
});

describe('options', () => {
  const label = verbatim('label');
  const fields = {
    target: integer(label, [1, 5000], 1000),
    rules: choice(label, [
      ['plain', label],
      ['swiss', label],
    ]),
    melds: flag(label, true),
  };

  test.each([2500, '2500', ' 2,500 ', "2'500", '2 500'])('%j is 2500', (target) => {
    expect(readOptions(fields, { target, rules: ' Swiss' })).toEqual({
      target: 2500,
      rules: 'swiss',
      melds: true,
    });
  });

  test.each([
    [{ target: '2,5' }, 'target must be a whole number from 1 to 5000, not "2,5"'],
    [{ target: 1.5 }, 'whole number'],
    [{ target: null }, 'whole number'],
    [{ rules: ['plain'] }, 'rules must be plain or swiss'],
    [{ melds: 'no' }, 'melds must be true or false'],
    [{ toString: 1 }, 'unknown option "toString"'],
    [[], 'options must be an object'],
  ])('%j is refused', (input, cause) => {
    expect(() => readOptions(fields, input)).toThrow(cause);
  });
});

describe('the interval of a share', () => {
  test('holds the true share about 95 times in 100', () => {
    const random = seededRandom(1);
    const trial = () => (random(10) < 7 ? [1, 0] : [0, 1]);
    const held = Array.from({ length: 1000 }, () =>
      shareInterval(Array.from({ length: 60 }, trial)),
    ).filter(({ low, high }) => low <= 0.7 && high >= 0.7);
    expect(held.length).toBeGreaterThan(925);
    expect(held.length).toBeLessThan(980);
  });

  test('does not claim certainty after a few wins', () => {
    const { share, low } = shareInterval([
      [2, 0],
      [2, 0],
      [2, 0],
    ]);
    expect(share).toBe(1);
    expect(low).toBeLessThan(0.5);
  });
});

test('a locale names its language', () => {
  expect(['fr_CH.UTF-8', 'DE-at', 'C', 'frr'].map(languageOf)).toEqual([
    'fr',
    'de',
    undefined,
    undefined,
  ]);
});

test('a quotation is short and harmless', () => {
  expect(quote(`\x1b\n${'x'.repeat(100)}`)).toBe(`"\ufffd\ufffd${'x'.repeat(38)}…"`);
});

test("a move that is an object stays the game's own, whatever its player does with the copy", async () => {
  const [left, right] = [{ side: 'left' }, { side: 'right' }];
  const game = {
    options: () => ({}),
    seats: () => 1,
    start: () => ({ open: [left, right] }),
    turn: ({ open }) => (open.length > 0 ? 0 : undefined),
    moves: ({ open }) => open,
    view: (state) => state,
    play: ({ open }, move) => ({ open: open.toSpliced(open.indexOf(move), 1) }),
  };
  const given = [];
  function player({ open }) {
    for (const earlier of given) earlier.side = 'changed';
    given.push(open[0]);
    return open[0];
  }
  const { moves } = await playMatch(startMatch(game), [player]);
  expect(moves).toEqual([{ side: 'left' }, { side: 'right' }]);
});

test.each([
  ['abc', 'abc'],
  ['abcd', 'abcd'],
  ['abcde', 'abcd'],
  ['abc😀', 'abc'],
  ['ab😀c', 'ab😀'],
  ['ab🇨🇭', 'ab'],
  ['abce\u0301', 'abc'],
])('%s is cut to %s', (whole, start) => {
  expect(cut(whole, 4)).toBe(start);
});
