// A bound that takes no search. The opponent (the follower) can answer every move in the same column,
// which shares out all the empty cells in advance (Victor Allis's "claimeven"). Columns with an odd
// number of empty cells are paired, so that the lowest cell of one answers that of another. If the
// mover's share holds no line, the mover cannot win. If the follower's holds one too, the mover loses.

import {
  above,
  board,
  cells,
  columnCells,
  columnOf,
  count,
  foursAcross,
  foursFalling,
  foursRising,
  foursUp,
  height,
  lowRows,
  playable,
  topParity,
  winScore,
} from './board.as';

export const NO_BOUND: i32 = 99;

/** A line is harmless if the follower completes a parallel one under it first. */
function hasLine(mover: u64, follower: u64): bool {
  return (
    ((foursAcross(mover) & ~above(foursAcross(follower))) |
      (foursRising(mover) & ~above(foursRising(follower))) |
      (foursFalling(mover) & ~above(foursFalling(follower))) |
      foursUp(mover)) !==
    0
  );
}

/** `claims` are the empty cells that the follower takes as answers in the same column. */
function boundWith(them: u64, theirThreats: u64, claims: u64, beta: i32): i32 {
  const wins = theirThreats & claims;
  const neverPlayed = above(wins);
  const follower = them | (claims & ~neverPlayed);
  if (hasLine(board() & ~(follower | neverPlayed), follower)) return NO_BOUND;

  let bound = 0;
  if (wins) {
    // The mover holds out until only the cells under these threats are left.
    const left = count(neverPlayed) + 2 * count(wins & ~neverPlayed) - 1;
    bound = -winScore(cells() - left);
  }
  if (bound < beta) return bound;

  // A line with no empty cell in the top 2n rows is complete n turns before the end.
  const rows = height() + 2 * beta;
  if (rows <= 0) return NO_BOUND;
  const early = them | (follower & lowRows(rows));
  return foursAcross(early) | foursRising(early) | foursFalling(early) ? beta - 1 : NO_BOUND;
}

/** An upper bound under `beta` on the mover's score, or NO_BOUND. */
export function followUpBound(me: u64, them: u64, theirThreats: u64, ply: i32, beta: i32): i32 {
  const discs = me | them;
  const later = board() & ~(discs | playable(discs));
  const claims = later & topParity();
  if (((cells() - ply) & 1) === 0) return boundWith(them, theirThreats, claims, beta);

  // With an odd number of cells left, the follower needs a threat on the other rows: it takes an
  // odd number of cells out of the game, and the follower claims those rows in its column.
  for (let odd = theirThreats & later & ~claims; odd; odd &= odd - 1) {
    const column = columnCells(columnOf(odd));
    const bound = boundWith(them, theirThreats, claims ^ (later & column), beta);
    if (bound !== NO_BOUND) return bound;
  }
  return NO_BOUND;
}
