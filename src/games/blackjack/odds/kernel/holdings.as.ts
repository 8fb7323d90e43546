export const LIMIT = 21;
export const TEN = 10;

/**
 * A hand that has not bust, in no order. There are only some 3,000 such holdings, so each is made
 * once and linked to those with one more card. The odds are then tables indexed by holding.
 */
@final
export class Holding {
  index: i32 = 0;
  size: i32 = 0;
  /** The total with every ace as 1. */
  hard: i32 = 0;
  total: i32 = 0;
  /** The value of the highest card, and the holding without that card. */
  highest: i32 = 0;
  rest: Holding | null = null;
  /** The number of cards of each value. */
  readonly counts: StaticArray<u8> = new StaticArray<u8>(TEN + 1);
  /** The holding after a card of each value, or null if that busts. */
  readonly next: StaticArray<Holding | null> = new StaticArray<Holding | null>(TEN + 1);
}

/** Every holding, from the empty one to the longest. */
export const HOLDINGS: Holding[] = [new Holding()];

function addHolding(rest: Holding, highest: i32): Holding {
  const made = new Holding();
  for (let value = 1; value <= TEN; value++) made.counts[value] = rest.counts[value];
  made.counts[highest] += 1;
  made.index = HOLDINGS.push(made) - 1;
  made.size = rest.size + 1;
  made.hard = rest.hard + highest;
  made.total = made.counts[1] > 0 && made.hard + 10 <= LIMIT ? made.hard + 10 : made.hard;
  made.highest = highest;
  made.rest = rest;
  return made;
}

/** The holding with one more card, which must not bust it. */
export function plus(holding: Holding, value: i32): Holding {
  return holding.next[value] as Holding;
}

// Adding cards in rising order makes each holding once. A lower card leads to one that is made by
// adding it first and the highest card last, so those links wait for a second pass.
for (let index = 0; index < HOLDINGS.length; index++) {
  const from = HOLDINGS[index];
  for (let value = max(from.highest, 1); value <= min(TEN, LIMIT - from.hard); value++) {
    from.next[value] = addHolding(from, value);
  }
}
for (let index = 1; index < HOLDINGS.length; index++) {
  const from = HOLDINGS[index];
  for (let value = 1; value < min(from.highest, LIMIT + 1 - from.hard); value++) {
    from.next[value] = plus(plus(from.rest as Holding, value), from.highest);
  }
}

/** Fills a table with NaN, which stands for a value that is not computed yet. */
export function blank(table: StaticArray<f64>): void {
  memory.fill(changetype<usize>(table), 0xff, table.length * sizeof<f64>());
}
