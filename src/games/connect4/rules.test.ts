import { describe, expect, test } from 'vitest';
import { seededRandom } from '../../core/random.ts';
import { drop, findFour } from './board.ts';
import { bots } from './bots.ts';
import { connect4, position } from './rules.ts';

test.each([
  ['up', '1212121', '7x6'],
  ['across', '1122334', '7x6'],
  ['on a diagonal that ends in the last column', '76654554144', '7x6'],
  ['on the other diagonal', '12234334744', '7x6'],
  ['in the last columns of the widest board', '12 1 11 1 10 1 9', '12'],
])('four %s win', (_line, moves, size) => {
  const state = position(moves, { size });
  expect(connect4.outcome(state)).toEqual({ winners: [0] });
  expect(state.line).toHaveLength(4);
  expect(findFour(state.board)).toBe('blue');
});

test('a line does not wrap round the edge', () => {
  expect(connect4.outcome(position('6677112', { size: '7x6' }))).toBeUndefined();
});

test('a full board is a draw', () => {
  expect(connect4.outcome(position('1212212134344343', { size: '4' }))).toEqual({ winners: [] });
});

test.each([
  ['11111', 'column-full'],
  ['5', 'no-such-column'],
  ['0', 'no-such-column'],
  ['12121212', 'game-over'],
])('%s breaks the rule %s', (moves, rule) => {
  expect(() => position(moves, { size: '4' })).toThrow(expect.objectContaining({ rule }));
});

describe.each(['easy', 'medium'])('%s', (level) => {
  const choose = (state, seed) =>
    bots[level](state, { moves: connect4.moves(state), random: seededRandom(seed) });

  test.each([
    ['445566', '7x6', [3, 7]],
    ['818181', '8', [8]],
    ['81818', '8', [8]],
  ])('after %s on %s plays one of %j', (moves, size, columns) => {
    for (const seed of [1, 2, 3])
      expect(columns).toContain(choose(position(moves, { size }), seed) + 1);
  });

  test('never misses a win in one or a needed block', () => {
    const random = seededRandom(1);
    let urgent = 0;
    for (const size of ['4', '7x6', '8', '5x9', '12'].flatMap((size) => [size, size, size])) {
      for (let state = connect4.start({ size }); connect4.turn(state) !== undefined; ) {
        const moves = connect4.moves(state);
        const colours = connect4.turn(state) === 0 ? ['blue', 'red'] : ['red', 'blue'];
        const needed = colours
          .map((colour) => moves.filter((column) => findFour(drop(state.board, column, colour))))
          .find((columns) => columns.length > 0);
        if (needed) expect(needed).toContain(choose(state, urgent++));
        state = connect4.play(state, moves[random(moves.length)]);
      }
    }
    expect(urgent).toBeGreaterThan(20);
  });
});
