import { board, cells, safeMoves, threats, winScore } from './board.as';
import { followUpBound, NO_BOUND } from './follow-up.as';
import { Node } from './node.as';

/** Returned in place of a score while the question is still open. */
export const OPEN: i32 = 30_000;

/**
 * Plays out forced moves and tries every bound that needs no search. Returns the answer, or OPEN
 * after writing the position reached into `node`. The mover must have no win at once.
 */
export function settle(
  node: Node,
  me: u64,
  them: u64,
  myThreats: u64,
  theirThreats: u64,
  ply: i32,
  beta: i32,
): i32 {
  let sign = 1;
  while (true) {
    const moves = safeMoves(me | them, theirThreats);
    if (!moves) return -sign * winScore(ply + 1);
    if (ply >= cells() - 2) return 0;
    if (winScore(ply + 2) < beta) return sign * winScore(ply + 2);
    if (-winScore(ply + 3) >= beta) return -sign * winScore(ply + 3);
    if (moves & (moves - 1)) break;

    const mover = me | moves;
    me = them;
    them = mover;
    myThreats = theirThreats & ~moves;
    theirThreats = inline.always(threats(mover, board() & ~(me | them)));
    ply++;
    beta = 1 - beta;
    sign = -sign;
  }

  const bound = followUpBound(me, them, theirThreats, ply, beta);
  if (bound !== NO_BOUND) return sign * bound;

  node.me = me;
  node.them = them;
  node.myThreats = myThreats;
  node.theirThreats = theirThreats;
  node.ply = ply;
  return OPEN;
}

/**
 * Returns the result of `move` for the side to move in `node` (1, 0 or -1), if that takes no search.
 * Otherwise it returns OPEN, and writes the position reached into `child`.
 */
export function outcomeAfter(node: Node, move: u64, child: Node): i32 {
  const me = node.me | move;
  const myThreats = threats(me, board() & ~(me | node.them));
  const holds = settle(child, node.them, me, node.theirThreats, myThreats, node.ply + 1, 0);
  if (holds < 0) return 1;
  if (holds === OPEN) return OPEN;
  const wins = settle(child, node.them, me, node.theirThreats, myThreats, node.ply + 1, 1);
  return wins === OPEN ? OPEN : wins > 0 ? -1 : 0;
}
