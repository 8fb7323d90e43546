import { expect, test } from 'vitest';
import { seededRandom, shuffle } from '../../../core/random.ts';
import { Book, loadBook } from './book.ts';
import { createSolver } from './index.ts';
import { backUp, openings } from './openings.ts';

const book = await loadBook();
const deepest = openings();

test('the book holds every open position of move 8', () => {
  expect(deepest.filter((moves) => book.get(moves) !== undefined)).toHaveLength(91_295);
});

test('its shorter games follow from those by negamax', () => {
  const rebuilt = new Book();
  for (const moves of deepest) rebuilt.set(moves, book.get(moves));
  backUp(rebuilt);
  expect(Buffer.compare(rebuilt.bytes, book.bytes)).toBe(0);
});

test('the first move is worth what is known of it', () => {
  const scores = [0, 1, 2, 3, 4, 5, 6].map((column) => 0 - book.get([column]));
  expect(scores).toEqual([-2, -1, 0, 1, 0, -1, -2]);
});

test('a seeded sample of its entries, solved again without it, gets the same scores', async () => {
  const solver = createSolver({ book: false });
  for (const moves of shuffle(deepest, seededRandom(1)).slice(0, 20)) {
    expect(await solver.score(moves), moves.join()).toBe(book.get(moves));
  }
});
