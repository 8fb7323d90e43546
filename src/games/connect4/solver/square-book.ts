// The opening book for 8x8, which holds the second player's winning replies. README.md describes its
// file, and how it is made and checked.

import { itemAt } from '../../../core/errors.ts';
import { fromBase64 } from '../../../core/kernels.ts';
import type { Moves } from './score.ts';

const COLUMNS = [0, 1, 2, 3, 4, 5, 6, 7];
const REPLY = 0b111;
const HAS_ENTRIES = 0b1000;

/** Each column as a binary number: a 1, then a digit for each disc, which is its player's seat. */
function stacksOf(moves: Moves): number[] {
  const stacks = COLUMNS.map(() => 1);
  for (const [ply, column] of moves.entries()) {
    stacks[column] = 2 * itemAt(stacks, column) + (ply % 2);
  }
  return stacks;
}

function keyOf(stacks: readonly number[]): string {
  return String.fromCharCode(...stacks);
}

/** The keys of a position and of its mirror image. */
export function keysOf(moves: Moves): [string, string] {
  const stacks = stacksOf(moves);
  return [keyOf(stacks), keyOf(stacks.toReversed())];
}

export class SquareBook {
  readonly #replies = new Map<string, number>();
  /** The positions that the replies lead to. */
  readonly #lost = new Set<string>();

  /** Without `bytes`, the book is empty. */
  constructor(bytes: Uint8Array = Uint8Array.of(0)) {
    let at = 0;
    const readEntries = (moves: Moves): void => {
      const mask = itemAt(bytes, at++);
      for (const column of COLUMNS.filter((it) => mask & (1 << it))) {
        const entry = itemAt(bytes, at++);
        this.set([...moves, column], entry & REPLY);
        if (entry & HAS_ENTRIES) readEntries([...moves, column, entry & REPLY]);
      }
    };
    readEntries([]);
  }

  /** The winning reply. A won position has none here if the search finds one quickly. */
  get(moves: Moves): number | undefined {
    const [direct, mirrored] = keysOf(moves).map((key) => this.#replies.get(key));
    return direct ?? (mirrored === undefined ? undefined : COLUMNS.length - 1 - mirrored);
  }

  set(moves: Moves, reply: number): void {
    this.#replies.set(keyOf(stacksOf(moves)), reply);
    for (const key of keysOf([...moves, reply])) this.#lost.add(key);
  }

  /** Whether the book proves that the second player wins, whoever is to move. */
  isWon(moves: Moves): boolean {
    if (moves.length === 0) return COLUMNS.every((column) => this.isWon([column]));
    const stacks = stacksOf(moves);
    if (moves.length % 2 === 0) return this.#lost.has(keyOf(stacks));
    // After a winning reply, the second player still wins whatever the first one plays.
    const followsReply = (stack: number, column: number): boolean =>
      stack % 2 === 0 && this.#lost.has(keyOf(stacks.with(column, stack / 2)));
    return this.get(moves) !== undefined || stacks.some(followsReply);
  }

  /** The book's file. */
  pack(): Uint8Array {
    const written = new Set<string>();
    const entriesAfter = (moves: Moves): number[] => {
      let mask = 0;
      const entries = COLUMNS.flatMap((column) => {
        const [reply, keys] = [this.get([...moves, column]), keysOf([...moves, column])];
        if (reply === undefined || keys.some((key) => written.has(key))) return [];
        written.add(keys[0]);
        mask |= 1 << column;
        const below = entriesAfter([...moves, column, reply]);
        return below.length > 1 ? [reply | HAS_ENTRIES, ...below] : [reply];
      });
      return [mask, ...entries];
    };
    return Uint8Array.from(entriesAfter([]));
  }
}

let shipped: SquareBook | undefined;

export async function loadSquareBook(): Promise<SquareBook> {
  shipped ??= new SquareBook(fromBase64((await import('./square-book.generated.ts')).base64));
  return shipped;
}
