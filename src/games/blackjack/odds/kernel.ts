// The JavaScript side of the WebAssembly kernel in kernel/, whose sources explain each function.
import { fromBase64 } from '../../../core/kernels.ts';
import { LIMIT } from '../score.ts';
import { base64 } from './kernel.generated.ts';
import { type Counts, VALUES } from './shoe.ts';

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

/** The dealer from one upcard, or the simple game's computer against one score. */
export interface House {
  /** Houses of one name are the same, so each is made only once. */
  readonly name: string;
  /** Its total if it stops after drawing cards of this hard total, and nothing if it draws on. */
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

/** Turns the kernel to a house and a shoe, unless `asker` was the last to. Says whether it had to. */
export function turnTo(asker: object, house: House, shoe: Counts): boolean {
  if (owner === asker) return false;
  owner = asker;
  for (const value of VALUES) kernel().setCopies(value, shoe[value] ?? 0);
  kernel().begin(numberOf(house));
  return true;
}
