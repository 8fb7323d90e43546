// Move ordering. The weights were tuned on the node counts of random openings.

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

const THREAT: i32 = 84;
const THREAT_TO_BLOCK_NOW: i32 = 336;
const THREAT_ONE_CELL_UP: i32 = 100;
/** A threat on the rows that fall to the mover as the board fills, with none of theirs under it. */
const THREAT_ON_MY_ROWS: i32 = 200;
/** Playing under one's own threat lets the opponent block it. */
const THREAT_GIVEN_UP: i32 = -400;
const LINE_LEFT_TO_THEM: i32 = -8;
const STEP_FROM_THE_EDGE: i32 = 16;

/** How promising `move` looks, given the threats that the mover has after it. */
export function priority(node: Node, move: u64, myThreats: u64): i32 {
  const useful = myThreats & ~(node.theirThreats << 1);
  const next = playable(node.me | node.them | move);
  const myRows = (cells() - node.ply) & 1 ? topParity() : ~topParity();
  const theirRoom = board() & ~(node.me | move);
  const theirLines =
    count(foursAcross(theirRoom)) + count(foursRising(theirRoom)) + count(foursFalling(theirRoom));
  const column = columnOf(move);
  return (
    THREAT * count(useful) +
    THREAT_TO_BLOCK_NOW * count(useful & next) +
    THREAT_ONE_CELL_UP * count(justUnder(useful) & next) +
    THREAT_ON_MY_ROWS * count(myThreats & myRows & ~next & ~above(node.theirThreats)) +
    THREAT_GIVEN_UP * count(move & justUnder(node.myThreats)) +
    LINE_LEFT_TO_THEM * theirLines +
    STEP_FROM_THE_EDGE * min(column, width() - 1 - column)
  );
}
