// The opening book for 8x8: the second player's winning replies, as a tree from the empty board.
// scripts/square-book/build.ts proves them.
//
// An entry is a position with the second player to move. It takes one byte for the reply, and if it
// has entries under it, a second byte with a bit for each column of the first player that leads to
// one. Those entries follow, from left to right. The file starts with such a byte for the empty
// board. A position stands only once, under one order of its moves and either way round, so a
// look-up follows every branch whose stones are all on the board.

import { itemAt } from '../../../core/errors.ts';
import { fromBase64 } from '../../../core/kernels.ts';
import type { Moves } from './score.ts';

const SIDE = 8;
const REPLY = 0b111;
const HAS_ENTRIES = 0b1000;
const COLUMNS = Array.from({ length: SIDE }, (_, column) => column);

/** What the book says of a position. */
export interface Opening {
  /** Whether the book proves that the second player wins, whoever is to move. */
  readonly won: boolean;
  /** The winning column. A won position has none if the search finds one quickly. */
  readonly reply?: number | undefined;
}

/** A move of the first player, its reply, and the place of the entries under it. */
interface Branch {
  readonly column: number;
  readonly reply: number;
  readonly under: number | undefined;
}

/** Each column's stones from the floor up, as 0 for the first player's and 1 for the second's. */
export function stacksOf(moves: Moves): number[][] {
  const stacks = COLUMNS.map((): number[] => []);
  for (const [ply, column] of moves.entries()) itemAt(stacks, column).push(ply % 2);
  return stacks;
}

export function mirrored(column: number): number {
  return SIDE - 1 - column;
}

export class SquareBook {
  readonly #bytes: Uint8Array;
  /** For each entry, the place after all that stands under it. */
  readonly #ends: Uint32Array;

  constructor(bytes: Uint8Array) {
    this.#bytes = bytes;
    this.#ends = new Uint32Array(bytes.length);
    if (this.#measure(0) !== bytes.length) throw new RangeError('The 8x8 book is damaged');
  }

  /** Writes a book. `take` gives a position's reply, and must do so only once for each position. */
  static pack(take: (moves: Moves) => number | undefined): Uint8Array {
    const bytes: number[] = [];
    function packBranches(moves: Moves): boolean {
      const maskAt = bytes.push(0) - 1;
      for (const column of COLUMNS) {
        const reply = take([...moves, column]);
        if (reply === undefined) continue;
        bytes[maskAt] = itemAt(bytes, maskAt) | (1 << column);
        const entryAt = bytes.push(reply) - 1;
        if (packBranches([...moves, column, reply])) bytes[entryAt] = reply | HAS_ENTRIES;
        else bytes.pop();
      }
      return bytes[maskAt] !== 0;
    }
    packBranches([]);
    return Uint8Array.from(bytes);
  }

  /** Every entry, each before those under it. */
  *entries(maskAt = 0, moves: Moves = []): Generator<{ moves: Moves; reply: number }> {
    for (const { column, reply, under } of this.#branches(maskAt)) {
      yield { moves: [...moves, column], reply };
      if (under !== undefined) yield* this.entries(under, [...moves, column, reply]);
    }
  }

  lookUp(moves: Moves): Opening {
    if (moves.length === 0) return { won: COLUMNS.every((column) => this.lookUp([column]).won) };
    const stacks = stacksOf(moves);
    const direct = this.#find(stacks, moves.length);
    const turned = this.#find(stacks.toReversed(), moves.length);
    const reply = turned.reply === undefined ? direct.reply : mirrored(turned.reply);
    return { won: direct.won || turned.won, reply: direct.reply ?? reply };
  }

  #find(stacks: readonly (readonly number[])[], stones: number): Opening {
    let won = false;
    let found: number | undefined;
    const visit = (maskAt: number, heights: readonly number[], left: number): void => {
      for (const { column, reply, under } of this.#branches(maskAt)) {
        if (stacks[column]?.[itemAt(heights, column)] !== 0) continue;
        if (left === 1) [won, found] = [true, reply];
        const after = heights.with(column, itemAt(heights, column) + 1);
        const row = itemAt(after, reply);
        if (stacks[reply]?.[row] !== 1) continue;
        // The reply wins, and it still does after any move of the first player.
        if (left <= 3) won = true;
        if (under !== undefined) visit(under, after.with(reply, row + 1), left - 2);
      }
    };
    visit(0, Array(SIDE).fill(0), stones);
    return { won, reply: found };
  }

  *#branches(maskAt: number): Generator<Branch> {
    let at = maskAt + 1;
    for (const column of COLUMNS) {
      if (!(itemAt(this.#bytes, maskAt) & (1 << column))) continue;
      const byte = itemAt(this.#bytes, at);
      yield { column, reply: byte & REPLY, under: byte & HAS_ENTRIES ? at + 1 : undefined };
      at = itemAt(this.#ends, at);
    }
  }

  /** Notes the end of each entry that a mask lists, and returns the last. */
  #measure(maskAt: number): number {
    let at = maskAt + 1;
    for (let mask = itemAt(this.#bytes, maskAt); mask !== 0; mask &= mask - 1) {
      const end = itemAt(this.#bytes, at) & HAS_ENTRIES ? this.#measure(at + 1) : at + 1;
      this.#ends[at] = end;
      at = end;
    }
    return at;
  }
}

let shipped: SquareBook | undefined;

export async function loadSquareBook(): Promise<SquareBook> {
  shipped ??= new SquareBook(fromBase64((await import('./square-book.generated.ts')).base64));
  return shipped;
}
