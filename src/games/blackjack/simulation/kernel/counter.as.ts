// The counter's tables, as ../plan.ts and ../kernel.ts lay them out.
import { cardsLeft, runningCount, tagOf } from './shoe.as';

/** For each level, three 32-bit numbers: the bet, whether to insure, and the address of the playbook. */
let levels: usize = 0;
let lowestCount = 0;
let lastLevel = 0;
/** For each number of unseen cards, the factor from running to true count, in fixed point. */
export const SCALES = memory.data((8 * 52 + 1) * 8, 8);
const FRACTION_BITS = 44;
/** More than any rounding error, and less than any true distance from a whole count. */
const NUDGE: i64 = 1 << 24;

export function setLevels(address: usize, lowest: i32, count: i32): void {
  levels = address;
  lowestCount = lowest;
  lastLevel = count - 1;
}

/** The index of the current count among the levels. The counter has not seen the `hole` card. */
export function levelNow(hole: i32): i32 {
  const scale = load<i64>((<usize>(cardsLeft() + i32(hole > 0))) << 3, SCALES);
  const count = <i32>((scale * (runningCount() - tagOf(hole)) + NUDGE) >> FRACTION_BITS);
  return max(0, min(lastLevel, count - lowestCount));
}

export function betAt(level: i32): i32 {
  return load<i32>(levels + level * 12);
}

export function insuresAt(level: i32): bool {
  return load<i32>(levels + level * 12, 4) !== 0;
}

export function bookAt(level: i32): usize {
  return load<u32>(levels + level * 12, 8);
}
