// The positions that belong in the book. Only the making and the checking of the book need this.

import { canDrop } from '../board.ts';
import { type Connect4State, connect4 } from '../rules.ts';
import { BOOK_PLIES, Book } from './book.ts';
import { centreFirst, type Moves, opposite, winScore } from './score.ts';

const SIZE = { width: 7, height: 6 };
const EMPTY = connect4.start({ size: '7x6' });

function successors(state: Connect4State): Connect4State[] {
  const open = centreFirst(SIZE.width).filter((column) => canDrop(state.board, column));
  return open.map((column) => connect4.play(state, column));
}

/**
 * Every unfinished game of eight discs, once per position and mirror image. The order is depth
 * first: neighbours share most discs, so each finds much of its proof in the solver's table.
 */
export function openings(): Moves[] {
  const layout = new Book();
  const seen = new Set<number>();
  function from(state: Connect4State): Moves[] {
    const place = layout.placeOf(state.played);
    if (seen.has(place) || connect4.outcome(state)) return [];
    seen.add(place);
    return state.played.length === BOOK_PLIES ? [state.played] : successors(state).flatMap(from);
  }
  return from(EMPTY);
}

/** Fills in the shorter games by negamax, wherever all that follows them is in the book. */
export function backUp(book: Book): void {
  const seen = new Set<number>();
  function scoreOf(state: Connect4State): number | undefined {
    const { played } = state;
    if (connect4.outcome(state)) return opposite(winScore(SIZE, played.length - 1));
    const place = book.placeOf(played);
    if (played.length < BOOK_PLIES && !seen.has(place)) {
      seen.add(place);
      const replies = successors(state).map(scoreOf);
      if (replies.every((score) => score !== undefined))
        book.set(played, opposite(Math.min(...replies)));
    }
    return book.get(played);
  }
  scoreOf(EMPTY);
}
