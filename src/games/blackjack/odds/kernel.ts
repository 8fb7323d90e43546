// The JavaScript side of the WebAssembly kernel in kernel/, whose sources explain each function.
import { fromBase64 } from '../../../core/kernels.ts';
import { type HandShape, shapeOf } from '../casino/hand.ts';
import { LIMIT } from '../score.ts';
import { base64 } from './kernel.generated.ts';
import { type Counts, countsOf, less, VALUES } from './shoe.ts';

export interface Kernel {
  withCard(hand: number, value: number): number;
  setStand(hard: number, hasAce: boolean, total: number): void;
  addHouse(blackjackCard: number): number;
  setCopies(value: number, copies: number): void;
  setRules(blackjackCard: number, takesOneBet: boolean, followsChart: boolean): void;
  setChartRow(total: number, soft: boolean, draws: boolean, doubles: boolean): void;
  begin(house: number): void;
  stand(hand: number): number;
  draw(hand: number): number;
  double(hand: number): number;
  beginSplit(pair: number): void;
  splitHand(hand: number, gone: number, mayDraw: boolean, mayDouble: boolean): number;
}

let loaded: Kernel | undefined;

/** A thread has one kernel, which holds the values of one house and shoe at a time. */
export function kernel(): Kernel {
  loaded ??= new WebAssembly.Instance(new WebAssembly.Module(fromBase64(base64)))
    .exports as unknown as Kernel;
  return loaded;
}

/** An opponent with fixed rules: the dealer with one upcard, or the computer against one score. */
export interface House {
  /** The kernel builds each house once, and this is its key in the cache. */
  readonly name: string;
  /** Its final total if it stops after drawing these cards, or `undefined` if it draws again. */
  standsOn(hard: number, hasAce: boolean): number | undefined;
  /** The first card that gives it blackjack, or 0 if none does. */
  readonly blackjackCard: number;
}

const houses = new Map<string, number>();

function numberOf({ name, standsOn, blackjackCard }: House): number {
  const known = houses.get(name);
  if (known !== undefined) return known;
  for (let hard = 0; hard <= LIMIT; hard++) {
    for (const hasAce of [false, true])
      kernel().setStand(hard, hasAce, standsOn(hard, hasAce) ?? 0);
  }
  const made = kernel().addHouse(blackjackCard);
  houses.set(name, made);
  return made;
}

let owner: object | undefined;

/** Loads a house and a shoe into the kernel. Returns false if `asker` has them loaded already. */
export function selectShoe(asker: object, house: House, shoe: Counts): boolean {
  if (owner === asker) return false;
  owner = asker;
  for (const value of VALUES) kernel().setCopies(value, shoe[value] ?? 0);
  kernel().begin(numberOf(house));
  return true;
}

/** A hand that has not bust, in no order. Each set of cards has exactly one such object. */
export interface Holding extends HandShape {
  /** Its index in the kernel. */
  readonly index: number;
  readonly values: readonly number[];
  readonly counts: Counts;
  /** The total with every ace as 1. */
  readonly hard: number;
  /** The cache of `withCard`, indexed by the value of the added card. */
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

/** The holding with one more card, or `undefined` if that busts. */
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
  return values.reduce((held, value) => {
    const next = withCard(held, value);
    if (!next) throw new RangeError(`${values.join(' + ')} is over ${LIMIT}`);
    return next;
  }, EMPTY);
}
