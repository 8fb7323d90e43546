import { HOLDINGS, Holding, LIMIT, plus, TEN } from './holdings.as';

/** The row length of the tables that are indexed by two numbers from 0 to 21. */
export const ROW = LIMIT + 1;

/** One index for two numbers: a count of cards, and how many of them have the value kept apart. */
export function cellOf(size: i32, copies: i32): i32 {
  return ((size * (size + 1)) >> 1) + copies;
}

export const CELLS = cellOf(ROW, 0);

/**
 * A stop is a set of cards on which the house stands. Every order of the same cards is equally
 * likely, so a stop's chance is a product of three factors: the number of its orders, the ways to pick
 * its cards except those of one value kept apart (its `part`), and a weight for those (its `cell`).
 */
@final
export class Formula {
  /** Part i is part `shorter[i]` plus one card, whose ways to be picked are at index `factor[i]`. */
  readonly shorter: StaticArray<u16> = new StaticArray<u16>(HOLDINGS.length);
  readonly factor: StaticArray<u8> = new StaticArray<u8>(HOLDINGS.length);
  /** The part and the cell of each stop. */
  readonly part: StaticArray<u16>;
  readonly cell: StaticArray<u8>;
  /** `needed[n]` is the number of parts that the first n stops use. */
  readonly needed: StaticArray<u16>;
  private parts: i32 = 1;

  constructor(stops: Holding[], apart: i32) {
    this.part = new StaticArray<u16>(stops.length);
    this.cell = new StaticArray<u8>(stops.length);
    this.needed = new StaticArray<u16>(stops.length + 1);
    PLACES.fill(0);
    for (let stop = 0; stop < stops.length; stop++) {
      const drawn = stops[stop];
      this.part[stop] = this.placeOf(without(drawn, apart));
      this.cell[stop] = <u8>cellOf(drawn.size, drawn.counts[apart]);
      this.needed[stop + 1] = <u16>this.parts;
    }
  }

  private placeOf(cards: Holding): u16 {
    const rest = cards.rest;
    if (rest && PLACES[cards.index] === 0) {
      const shorter = this.placeOf(rest);
      this.shorter[this.parts] = shorter;
      this.factor[this.parts] = <u8>(cards.highest * ROW + rest.counts[cards.highest]);
      PLACES[cards.index] = <u16>this.parts;
      this.parts++;
    }
    return PLACES[cards.index];
  }
}

/** Scratch space for each holding: its index among the parts, and its number of orders. */
const PLACES = new StaticArray<u16>(HOLDINGS.length);
const ORDERS = new StaticArray<f64>(HOLDINGS.length);

function without(cards: Holding, apart: i32): Holding {
  if (cards.counts[apart] === 0) return cards;
  const rest = without(cards.rest as Holding, apart);
  return cards.highest === apart ? rest : plus(rest, cards.highest);
}

/** What `setStand` was told, indexed by the hard total drawn and whether it holds an ace. */
const STANDS = new StaticArray<i32>(2 * ROW);

/** Sets the final total of the next house that is built if it stops on these cards, or else 0. */
export function setStand(hard: i32, hasAce: bool, total: i32): void {
  STANDS[2 * hard + i32(hasAce)] = total;
}

function standsOn(drawn: Holding): i32 {
  return STANDS[2 * drawn.hard + i32(drawn.counts[1] > 0)];
}

/** Every way for the dealer or the computer to finish without busting, highest total first. */
@final
export class House {
  /** The cards on which it stops, and in how many orders it can draw each. */
  readonly stops: Holding[] = [];
  readonly orders: StaticArray<f64> = new StaticArray<f64>(HOLDINGS.length);
  /** `reaching[t]` is the number of stops with a total of t or more. */
  readonly reaching: StaticArray<i32> = new StaticArray<i32>(LIMIT + 2);
  /** The most cards that it takes. */
  longest: i32 = 0;
  private readonly formulas: StaticArray<Formula | null> = new StaticArray<Formula | null>(TEN + 1);

  /** A first card of the value `blackjack` is left out, since a blackjack is valued separately. */
  constructor(blackjack: i32) {
    ORDERS.fill(0);
    ORDERS[0] = 1;
    for (let index = 0; index < HOLDINGS.length; index++) {
      const drawn = HOLDINGS[index];
      if (ORDERS[index] === 0 || standsOn(drawn) > 0) continue;
      for (let value = 1; value <= min(TEN, LIMIT - drawn.hard); value++) {
        if (index > 0 || value !== blackjack) ORDERS[plus(drawn, value).index] += ORDERS[index];
      }
    }
    for (let total = LIMIT; total > 0; total--) {
      for (let index = 0; index < HOLDINGS.length; index++) {
        if (ORDERS[index] === 0 || standsOn(HOLDINGS[index]) !== total) continue;
        this.orders[this.stops.push(HOLDINGS[index]) - 1] = ORDERS[index];
        this.longest = max(this.longest, HOLDINGS[index].size);
      }
      this.reaching[total] = this.stops.length;
    }
    this.reaching[0] = this.stops.length;
  }

  formula(apart: i32): Formula {
    if (!this.formulas[apart]) this.formulas[apart] = new Formula(this.stops, apart);
    return this.formulas[apart] as Formula;
  }
}
