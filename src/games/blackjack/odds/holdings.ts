import { type HandShape, shapeOf } from '../casino/hand.ts';
import { LIMIT } from '../score.ts';
import { kernel } from './kernel.ts';
import { type Counts, countsOf, less } from './shoe.ts';

/** Cards that have not bust, whatever order they came in. The same cards are the same object. */
export interface Holding extends HandShape {
  /** Its number in the kernel. */
  readonly index: number;
  readonly values: readonly number[];
  readonly counts: Counts;
  /** The total with every ace as 1. */
  readonly hard: number;
  /** By the value of one more card, as far as `withCard` has been asked. */
  readonly next: Holding[];
}

const EMPTY: Holding = {
  ...shapeOf([]),
  index: 0,
  values: [],
  counts: countsOf([]),
  hard: 0,
  next: [],
};
const made = new Map<number, Holding>();

/** The holding one card on; nothing where that busts. */
export function withCard(held: Holding, value: number): Holding | undefined {
  if (held.hard + value > LIMIT) return undefined;
  held.next[value] ??= grown(held, value);
  return held.next[value];
}

function grown(held: Holding, value: number): Holding {
  const index = kernel().withCard(held.index, value);
  const known = made.get(index);
  if (known) return known;
  const values = [...held.values, value];
  const { total, soft, size, pair } = shapeOf(values);
  const [counts, hard] = [less(held.counts, value, -1), held.hard + value];
  const holding = { total, soft, size, pair, index, values, counts, hard, next: [] };
  made.set(index, holding);
  return holding;
}

export function holdingOf(values: readonly number[]): Holding {
  const holding = values.reduce<Holding | undefined>(
    (held, it) => held && withCard(held, it),
    EMPTY,
  );
  if (!holding) throw new RangeError(`${values.join(' + ')} is over ${LIMIT}`);
  return holding;
}
