import { describe, expect, test } from 'vitest';
import { SquareBook } from './square-book.ts';
import { columnsOf } from './testing.ts';

describe('a packed book', () => {
  const replies = { 1: 3, 142: 4, 14253: 3, 2: 2 };
  const bytes = SquareBook.pack((moves) => replies[moves.map((column) => column + 1).join('')]);
  const book = new SquareBook(bytes);

  test('gives back its entries', () => {
    expect([...book.entries()]).toEqual(
      ['1', '142', '14253', '2'].map((it) => ({ moves: columnsOf(it), reply: replies[it] })),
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
    const opening = book.lookUp(columnsOf(moves));
    expect([opening.won, opening.reply]).toEqual([won, column && column - 1]);
  });

  test('is refused if it is cut short', () => {
    expect(() => new SquareBook(bytes.slice(0, -1))).toThrow(RangeError);
  });
});
