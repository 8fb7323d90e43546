// A stronger bound than that of follow-up.as.ts, and a slower one, for the best-first search.
//
// The follower again answers in the same column, and so claims the top row and every second row
// under it. Where such a cell is playable now, it is a spare cell: the mover may take it first. Here
// the spare cells alone are played out. The follower answers one with another, or with the cell above
// it, which makes the next cell the spare one. Whatever the mover does in the other columns meanwhile
// changes nothing, so one short search stands for very many games. It covers Victor Allis's rules
// "baseinverse", "lowinverse", "before" and "aftereven", and his threat combinations.

import {
  above,
  board,
  columnOf,
  count,
  foursAcross,
  foursFalling,
  foursRising,
  foursUp,
  playable,
  spread,
  stride,
  top,
  topParity,
} from './board.as';
import { Node } from './node.as';
import { spend } from './search.as';

/** The search gives up after so many ways to share the cells. */
const MOST_TRIES: i32 = 300;
/** So many tries take as long as a node of the depth-first search. */
const TRIES_A_NODE: i32 = 4;

let tries: i32 = 0;
let follower: u64 = 0;
let mustWin: bool = false;

function hasLine(set: u64): bool {
  return (foursAcross(set) | foursRising(set) | foursFalling(set)) !== 0;
}

/** Whether one of the mover's lines, given by their first cells, has none of the follower's under it. */
function hasLiveLine(starts: u64, step: i32, claims: u64): bool {
  for (let left = starts; left; left &= left - 1) {
    const start = left & (0 - left);
    const line = inline.always(spread(start, step));
    const floor = inline.always(spread((<u64>1) << (columnOf(start) * stride()), stride()));
    if (!inline.always(hasLine(follower | (claims & (line - floor))))) return true;
  }
  return false;
}

/** Whether the follower reaches the goal by getting `claims`, when the mover gets all other cells. */
function isEnough(claims: u64): bool {
  const theirs = follower | claims;
  const mine = board() & ~theirs;
  if (mustWin && !hasLine(theirs)) return false;
  // A parallel line underneath is the most common case, and the quickest to see.
  const across = foursAcross(mine) & ~above(foursAcross(theirs));
  if (inline.always(hasLiveLine(across, stride(), claims))) return false;
  const rising = foursRising(mine) & ~above(foursRising(theirs));
  if (inline.always(hasLiveLine(rising, stride() + 1, claims))) return false;
  const falling = foursFalling(mine) & ~above(foursFalling(theirs));
  return !inline.always(hasLiveLine(falling, stride() - 1, claims)) && !foursUp(mine);
}

/** Whether the follower has a good answer when the mover takes a spare cell and leaves the `others`. */
function canAnswer(claims: u64, taken: u64, others: u64, played: u64): bool {
  for (let left = others; left; left &= left - 1) {
    const answer = left & (0 - left);
    if (canShare(claims | answer, others ^ answer, played | answer)) return true;
  }
  if (taken & top()) return false;
  const answer = taken << 1;
  const next = taken << 2;
  return canShare((claims | answer) & ~next, others | next, played | answer);
}

/**
 * Whether the follower reaches the goal however the mover plays the `spares`. The follower is sure to
 * get `claims`, and has already filled the cells of `played`.
 */
function canShare(claims: u64, spares: u64, played: u64): bool {
  if (++tries > MOST_TRIES) return false;
  // If the whole of those columns would not be enough, no way to share them is.
  if (!isEnough(claims | spares | above(spares))) return false;
  if (!spares || hasLine(follower | played)) return true;
  // With an odd number of spare cells, the follower runs out of answers unless the game ends first.
  if ((count(spares) & 1) === 0 && isEnough(claims)) return true;
  for (let left = spares; left; left &= left - 1) {
    const taken = left & (0 - left);
    if (!canAnswer(claims, taken, spares ^ taken, played)) return false;
  }
  return true;
}

/** Whether the side to move surely scores less than `beta`, which is 0 or 1. */
export function staysUnder(node: Node, beta: i32): bool {
  const discs = node.me | node.them;
  const moves = playable(discs);
  follower = node.them;
  mustWin = beta === 0;
  tries = 0;
  const holds = canShare(topParity() & ~(discs | moves), topParity() & moves, 0);
  spend(tries / TRIES_A_NODE);
  return holds;
}
