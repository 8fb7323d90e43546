// The 8x8 book while it is being made or checked: a reply for each position, either way round.
import type { Moves } from '../../src/games/connect4/solver/score.ts';
import { mirrored, SquareBook, stacksOf } from '../../src/games/connect4/solver/square-book.ts';

/** The name that a position shares with its mirror image, and whether it is the mirror's own. */
export function keyOf(moves: Moves): { key: string; turned: boolean } {
  const columns = stacksOf(moves).map((stack) => stack.join(''));
  const [direct, turned] = [columns.join(), columns.toReversed().join()];
  return turned < direct ? { key: turned, turned: true } : { key: direct, turned: false };
}

/** The moves as they are typed, with columns from 1. */
export function written(moves: Moves): string {
  return moves.map((column) => column + 1).join('');
}

export class Draft {
  readonly #replies = new Map<string, number>();

  constructor(book: SquareBook) {
    for (const { moves, reply } of book.entries()) this.set(moves, reply);
  }

  get(moves: Moves): number | undefined {
    const { key, turned } = keyOf(moves);
    const reply = this.#replies.get(key);
    return reply !== undefined && turned ? mirrored(reply) : reply;
  }

  set(moves: Moves, reply: number): void {
    const { key, turned } = keyOf(moves);
    this.#replies.set(key, turned ? mirrored(reply) : reply);
  }

  pack(): Uint8Array {
    const taken = new Set<string>();
    return SquareBook.pack((moves) => {
      const { key } = keyOf(moves);
      if (taken.has(key)) return undefined;
      taken.add(key);
      return this.get(moves);
    });
  }
}
