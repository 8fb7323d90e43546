import { columnOf, count, justUnder, playable, width } from './board.as';

/** How promising a move looks from the threats that the mover has after it. */
export function threatPriority(move: u64, stones: u64, myThreats: u64, theirThreats: u64): i32 {
  const useful = myThreats & ~(theirThreats << 1);
  const next = playable(stones | move);
  const column = columnOf(move);
  return (
    84 * count(useful & next) +
    35 * count(justUnder(useful) & next) +
    21 * count(useful) +
    min(column, width() - 1 - column)
  );
}
