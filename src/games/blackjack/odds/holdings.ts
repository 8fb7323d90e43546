import { countAces, type HandValue } from '../casino/hand.ts';
import { LIMIT } from '../score.ts';
import { type Counts, countsOf, TEN } from './shoe.ts';

/**
 * Cards that have not bust, whatever order they came in. There are only some 3,000 such holdings, so
 * each is made once and linked to those one card on, and the odds are tables indexed by holding.
 */
export interface Holding extends HandValue {
  readonly index: number;
  readonly counts: Counts;
  readonly size: number;
  /** The total with every ace as 1. */
  readonly hard: number;
  /** The value of the highest card, and the holding without that card. */
  readonly highest: number;
  readonly rest: Holding | undefined;
  /** By the value of one more card; nothing where that busts. */
  readonly next: (Holding | undefined)[];
}

function makeHoldings(): readonly Holding[] {
  const all: Holding[] = [];
  function add(counts: Counts, highest: number, rest?: Holding): Holding {
    const hard = (rest?.hard ?? 0) + highest;
    const { total, soft } = countAces(hard, counts[1] !== 0);
    const size = rest ? rest.size + 1 : 0;
    const next = new Array<Holding | undefined>(TEN + 1).fill(undefined);
    const holding = { index: all.length, counts, size, hard, total, soft, highest, rest, next };
    all.push(holding);
    return holding;
  }
  add(countsOf([]), 0);
  // Adding cards in rising order makes each holding once. A lower card leads to one that is made
  // by adding it first and the highest card last, so those links wait for a second pass.
  for (const from of all) {
    for (let value = from.highest || 1; value <= Math.min(TEN, LIMIT - from.hard); value++) {
      from.next[value] = add(from.counts.with(value, (from.counts[value] ?? 0) + 1), value, from);
    }
  }
  for (const { next, rest, highest } of all) {
    for (let value = 1; value < highest; value++) next[value] = rest?.next[value]?.next[highest];
  }
  return all;
}

let made: readonly Holding[] | undefined;

/** Every holding, from the empty one to the longest. */
export function holdings(): readonly Holding[] {
  made ??= makeHoldings();
  return made;
}

export function holdingOf(values: readonly number[]): Holding {
  const holding = values.reduce((held, value) => held?.next[value], holdings()[0]);
  if (!holding) throw new RangeError(`${values.join(' + ')} is over ${LIMIT}`);
  return holding;
}

/** A table by holding, where NaN stands for a value that is not computed yet. */
export function blankTable(): Float64Array {
  return new Float64Array(holdings().length).fill(Number.NaN);
}
