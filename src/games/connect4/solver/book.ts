// The opening book for 7x6, which has one byte for each position of up to eight discs. The byte's
// place follows from the position's shape (its column heights) and colours, so the file has no keys.

import { itemAt } from '../../../core/errors.ts';
import { fromBase64 } from '../../../core/kernels.ts';
import { sum } from '../../../core/statistics.ts';
import type { Moves } from './score.ts';

export const BOOK_PLIES = 8;
const WIDTH = 7;
const HEIGHT = 6;
/** A byte holds the score plus this, which leaves 0 for a position that is not in the book. */
const SCORE_OFFSET = 32;

/** The heights as one number, so that a shape and its mirror image can be compared. */
function shapeCode(heights: readonly number[]): number {
  return heights.reduce((code, height) => code * (HEIGHT + 1) + height, 0);
}

function shapes(columns: number, discs: number): number[][] {
  if (columns === 0) return [[]];
  return Array.from({ length: Math.min(discs, HEIGHT) + 1 }, (_, height) =>
    shapes(columns - 1, discs - height).map((rest) => [height, ...rest]),
  ).flat();
}

/** The ways to colour so many discs, in rising order; a set bit is the second player's disc. */
function colourings(discs: number): number[] {
  const patterns = Array.from({ length: 2 ** discs }, (_, pattern) => pattern);
  return patterns.filter(
    (pattern) => pattern.toString(2).replaceAll('0', '').length === discs >> 1,
  );
}

export class Book {
  readonly bytes: Uint8Array;
  readonly #colourings = Array.from({ length: BOOK_PLIES + 1 }, (_, discs) => colourings(discs));
  readonly #shapeStarts = new Map<number, number>();

  /** Without `bytes`, the book is empty. */
  constructor(bytes?: Uint8Array) {
    let length = 0;
    for (const heights of shapes(WIDTH, BOOK_PLIES)) {
      if (shapeCode(heights) > shapeCode(heights.toReversed())) continue;
      this.#shapeStarts.set(shapeCode(heights), length);
      length += itemAt(this.#colourings, sum(heights)).length;
    }
    this.bytes = bytes ?? new Uint8Array(length);
    if (this.bytes.length !== length) throw new RangeError(`A book has ${length} bytes`);
  }

  /** The place of a position's byte, which it shares with its mirror image. */
  placeOf(moves: Moves): number {
    const columns = Array.from({ length: WIDTH }, (): number[] => []);
    for (const [ply, column] of moves.entries()) itemAt(columns, column).push(ply % 2);
    const places = [columns, columns.toReversed()].map((board) => {
      const start = this.#shapeStarts.get(shapeCode(board.map((column) => column.length)));
      const colouring = board.flat().reduce((bits, colour) => 2 * bits + colour, 0);
      return (start ?? Infinity) + itemAt(this.#colourings, moves.length).indexOf(colouring);
    });
    return Math.min(...places);
  }

  get(moves: Moves): number | undefined {
    const byte = moves.length > BOOK_PLIES ? 0 : itemAt(this.bytes, this.placeOf(moves));
    return byte === 0 ? undefined : byte - SCORE_OFFSET;
  }

  set(moves: Moves, score: number): void {
    this.bytes[this.placeOf(moves)] = score + SCORE_OFFSET;
  }
}

let shipped: Book | undefined;

export async function loadBook(): Promise<Book> {
  shipped ??= new Book(fromBase64((await import('./book.generated.ts')).base64));
  return shipped;
}
