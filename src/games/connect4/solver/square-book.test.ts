import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { loadSquareBook, SquareBook } from './square-book.ts';
import { columnsOf } from './testing.ts';

describe('a packed book', () => {
  const replies = { 1: 3, 142: 4, 14253: 3, 2: 2 };
  const draft = new SquareBook();
  for (const [moves, reply] of Object.entries(replies)) draft.set(columnsOf(moves), reply);
  const bytes = draft.pack();
  const book = new SquareBook(bytes);

  test('gives back its entries', () => {
    expect(Object.keys(replies).map((it) => book.get(columnsOf(it)))).toEqual(
      Object.values(replies),
    );
  });

  test.each([
    ['an entry', '142', true, 5],
    ['its mirror image', '857', true, 4],
    ['another order of moves', '35241', true, 4],
    ['a position after a proven reply', '1425', true, undefined],
    ['any move after that', '14258', true, undefined],
    ['a position after another reply', '14268', false, undefined],
    ['a position two moves past the book', '1425888', false, undefined],
    ['the empty board, while a first move is open', '', false, undefined],
  ])('knows %s', (_what, moves, won, column) => {
    expect([book.isWon(columnsOf(moves)), book.get(columnsOf(moves))]).toEqual([
      won,
      column && column - 1,
    ]);
  });

  test('is refused if it is cut short', () => {
    expect(() => new SquareBook(bytes.slice(0, -1))).toThrow(RangeError);
  });
});

test('the shipped book is read whole, and written back as it was', async () => {
  const file = readFileSync(new URL('square-book.bin', import.meta.url));
  expect(Buffer.compare((await loadSquareBook()).pack(), file)).toBe(0);
});
