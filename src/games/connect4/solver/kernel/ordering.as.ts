import {
  above,
  board,
  cells,
  columnOf,
  count,
  foursAcross,
  foursFalling,
  foursRising,
  justUnder,
  playable,
  topParity,
  width,
} from './board.as';
import { Node } from './node.as';

/** How promising a move looks, given the threats that the mover has after it. */
export function priority(node: Node, move: u64, myThreats: u64): i32 {
  const useful = myThreats & ~(node.theirThreats << 1);
  const next = playable(node.me | node.them | move);
  const myRows = (cells() - node.ply) & 1 ? topParity() : ~topParity();
  const column = columnOf(move);
  const open = board() & ~(node.me | move);
  return (
    336 * count(useful & next) +
    100 * count(justUnder(useful) & next) +
    84 * count(useful) +
    200 * count(myThreats & myRows & ~next & ~above(node.theirThreats)) -
    400 * count(move & justUnder(node.myThreats)) -
    8 * (count(foursAcross(open)) + count(foursRising(open)) + count(foursFalling(open))) +
    16 * min(column, width() - 1 - column)
  );
}
