import type { Pile } from '../../../cards/pile.ts';
import { sum } from '../../../core/statistics.ts';
import { points } from '../score.ts';

/** What a card can be worth, the ace as 1. Suits and faces make no difference to the odds. */
export const VALUES = [1, 2, 3, 4, 5, 6, 7, 8, 9, 10] as const;
export const TEN = 10;

/** How many cards there are of each value, indexed by the value. */
export type Counts = readonly number[];

export function countsOf(cards: Pile): Counts {
  const values = cards.map(points);
  return Array.from([0, ...VALUES], (value) => values.filter((it) => it === value).length);
}

export function less(counts: Counts, value: number, copies = 1): Counts {
  return counts.with(value, (counts[value] ?? 0) - copies);
}

export function chanceOf(counts: Counts, value: number): number {
  const copies = counts[value] ?? 0;
  return copies > 0 ? copies / sum(counts) : 0;
}

export function pointsIn(counts: Counts): number {
  return sum(counts.map((copies, value) => copies * value));
}

/** What insurance is worth per unit of that bet: it pays 2:1 if the next of these cards is a ten. */
export function insuranceValue(unseen: Counts): number {
  return 3 * chanceOf(unseen, TEN) - 1;
}
