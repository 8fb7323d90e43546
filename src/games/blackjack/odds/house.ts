import { itemAt } from '../../../core/errors.ts';
import { countAces, dealerDraws } from '../casino/hand.ts';
import type { Table } from '../casino/table.ts';
import { LIMIT } from '../score.ts';
import { type Holding, holdings } from './holdings.ts';

/** Tables by two small numbers, each at most 21, have rows of this length. */
export const ROW = LIMIT + 1;

/** Cards on which the house stops without busting, and in how many orders it can draw them. */
interface Stop {
  readonly drawn: Holding;
  readonly total: number;
  readonly orders: number;
}

/**
 * The chance of each stop, as a formula in the cards left. Every order of the same cards is as
 * likely as the next, so it is one product: `orders`, times the ways to pick the stop's cards other
 * than those of a value kept apart (its `part`), times a weight for the rest (its `cell`).
 */
export interface Formula {
  /** Part i is part `shorter[i]` and one more card, at `factor[i]` by value and copies before. */
  readonly shorter: Int32Array;
  readonly factor: Int32Array;
  /** By stop. A cell is by the number of cards and the copies of the value kept apart. */
  readonly orders: Float64Array;
  readonly part: Int32Array;
  readonly cell: Int32Array;
}

/** Every way for the dealer or the computer to finish, highest total first. */
export class House {
  /** By total: how many of the stops reach it. */
  readonly reaching: readonly number[];
  /** The most cards that the house takes. */
  readonly longest: number;
  readonly #stops: Stop[] = [];
  readonly #formulas: Formula[] = [];

  /** `standsOn` gives the house's total if it stops on these cards, and nothing if it draws. */
  constructor(standsOn: (drawn: Holding) => number | undefined) {
    const ordersOf = new Float64Array(holdings().length).fill(1, 0, 1);
    for (const drawn of holdings()) {
      const orders = ordersOf[drawn.index] ?? 0;
      if (orders === 0) continue;
      const total = standsOn(drawn);
      if (total === undefined) {
        for (const next of drawn.next) {
          if (next) ordersOf[next.index] = orders + (ordersOf[next.index] ?? 0);
        }
      } else if (total <= LIMIT) this.#stops.push({ drawn, total, orders });
    }
    this.longest = this.#stops.at(-1)?.drawn.size ?? 0;
    this.#stops.sort((a, b) => b.total - a.total);
    this.reaching = Array.from(
      { length: LIMIT + 2 },
      (_, least) => this.#stops.findLastIndex(({ total }) => total >= least) + 1,
    );
  }

  formula(apart: number): Formula {
    this.#formulas[apart] ??= formulaOf(this.#stops, apart);
    return this.#formulas[apart];
  }
}

function formulaOf(stops: readonly Stop[], apart: number): Formula {
  const [shorter, factor] = [[0], [0]];
  const places = new Int32Array(holdings().length);

  function stripped(cards: Holding): Holding {
    if (!cards.rest || cards.counts[apart] === 0) return cards;
    const rest = stripped(cards.rest);
    return cards.highest === apart ? rest : (rest.next[cards.highest] ?? rest);
  }

  function placeOf({ index, rest, highest }: Holding): number {
    if (rest && places[index] === 0) {
      shorter.push(placeOf(rest));
      places[index] = factor.push(highest * ROW + itemAt(rest.counts, highest)) - 1;
    }
    return itemAt(places, index);
  }

  const part = new Int32Array(stops.map(({ drawn }) => placeOf(stripped(drawn))));
  return {
    shorter: new Int32Array(shorter),
    factor: new Int32Array(factor),
    orders: new Float64Array(stops.map(({ orders }) => orders)),
    part,
    cell: new Int32Array(stops.map(({ drawn }) => drawn.size * ROW + itemAt(drawn.counts, apart))),
  };
}

const made = new Map<string, House>();

/** A house is the same for every shoe, so each is made only once. */
export function houseNamed(name: string, standsOn: (drawn: Holding) => number | undefined): House {
  const house = made.get(name) ?? new House(standsOn);
  made.set(name, house);
  return house;
}

/** The ways for the dealer to finish from an upcard. Blackjack is left out: it is no plain 21. */
export function dealerFrom(up: number, table: Table): House {
  return houseNamed(`dealer ${up} ${table.h17}`, ({ hard, counts, size }) => {
    const hand = countAces(hard + up, up === 1 || counts[1] !== 0);
    if (dealerDraws(hand, table)) return undefined;
    return size === 1 && hand.total === LIMIT ? Number.POSITIVE_INFINITY : hand.total;
  });
}
