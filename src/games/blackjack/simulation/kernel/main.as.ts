// Plays rounds of the casino's game from real shoes. ../kernel.ts fills in its tables.
import { betAt, levelNow, SCALES } from './counter.as';
import { DEALER_NEXT, playRound, TOTALS } from './round.as';
import { CARDS, SEED, startRound, TAGS } from './shoe.as';

export { setLevels } from './counter.as';
export { setPlayers, setTable } from './round.as';
export { cardsDealt, setShoe } from './shoe.as';

export const cards = CARDS;
export const tags = TAGS;
export const seed = SEED;
export const scales = SCALES;
export const totals = TOTALS;
export const dealerNext = DEALER_NEXT;

export function allocate(bytes: i32): usize {
  return heap.alloc(bytes);
}

/**
 * Plays rounds and counts them in `tally`, which has `results` 32-bit counters for each level. The
 * middle one is for a gain of 0. Returns the lowest point of the running gain, in chips.
 */
export function playTrip(rounds: i32, tally: usize, results: i32): i32 {
  let chips = 0;
  let lowest = 0;
  for (let round = 0; round < rounds; round++) {
    startRound();
    const level = inline.always(levelNow(0));
    const net = playRound();
    const place = tally + ((<usize>(level * results + (results >> 1) + net)) << 2);
    store<i32>(place, load<i32>(place) + 1);
    chips += net * betAt(level);
    lowest = min(lowest, chips);
  }
  return lowest;
}
