import { sum } from '../../../core/statistics.ts';
import { LIMIT } from '../score.ts';
import { type Holding, holdings } from './holdings.ts';
import { type Formula, type House, ROW } from './house.ts';
import { type Counts, TEN } from './shoe.ts';

/** Splitting to four hands asks about shoes with 0 to 4 more cards of the pair's value gone. */
const SPLIT_SHOES = 5;

/** Scratch space: the ways to pick one more card, and to pick each part. */
const factors = new Float64Array(ROW * ROW).fill(Number.NaN);
const parts = new Float64Array(4096).fill(1, 0, 1);

/**
 * What the house takes from a hand that stands, compared with a win: 2 by beating it, 1 by a tie.
 * Nearly all the time of the odds is spent here.
 *
 * Splits ask about several shoes that differ only in the cards of one value. So that value is kept
 * apart until the last step, and one pass through the house's stops serves all those shoes.
 */
export class StandLoss {
  readonly #house: House;
  readonly #formula: Formula;
  readonly #shoe: Counts;
  readonly #size: number;
  readonly #apart: number;
  readonly #shoes: number;
  readonly #known: Float64Array;
  readonly #weights: (Float64Array | undefined)[] = new Array(ROW * ROW).fill(undefined);

  /** `shoe` holds the hands asked about. With `resplit`, more cards of `apart` may be gone. */
  constructor(house: House, shoe: Counts, apart = 1, resplit = false) {
    this.#house = house;
    this.#formula = house.formula(apart);
    this.#shoe = shoe;
    this.#size = sum(shoe);
    this.#apart = apart;
    this.#shoes = resplit ? SPLIT_SHOES : 1;
    this.#known = new Float64Array(holdings().length * this.#shoes).fill(Number.NaN);
  }

  to(hand: Holding, gone: number): number {
    const first = hand.index * this.#shoes;
    if (Number.isNaN(this.#known[first])) this.#compute(hand, first);
    return this.#known[first + gone] ?? 0;
  }

  #compute(hand: Holding, first: number): void {
    for (let value = 1; value <= TEN; value++) {
      const left = (this.#shoe[value] ?? 0) - (hand.counts[value] ?? 0);
      // The last hand differed by a card or two, so most rows are right as they are.
      if (factors[value * ROW] === left) continue;
      for (let taken = 0; (taken + 1) * value <= LIMIT; taken++) {
        factors[value * ROW + taken] = left - taken;
      }
    }
    const formula = this.#formula;
    pickParts(formula, factors, parts);
    // The house's lower totals and its many ways to bust are never computed.
    const beating = this.#house.reaching[hand.total + 1] ?? 0;
    const tying = this.#house.reaching[hand.total] ?? 0;
    const weights = this.#weightsFor(hand);
    if (this.#shoes === 1) this.#known[first] = lossInOne(formula, parts, weights, beating, tying);
    else lossInFive(formula, parts, weights, beating, tying, this.#known, first);
  }

  /** By cell and shoe: the ways to pick the cell's cards kept apart, over those to pick any cards. */
  #weightsFor({ size, counts }: Holding): Float64Array {
    const held = counts[this.#apart] ?? 0;
    const known = this.#weights[size * ROW + held];
    if (known) return known;
    const { longest } = this.#house;
    const weights = new Float64Array((longest + 1) * ROW * this.#shoes);
    for (let gone = 0; gone < this.#shoes; gone++) {
      const cards = this.#size - size - gone;
      const copies = (this.#shoe[this.#apart] ?? 0) - held - gone;
      for (let drawn = 1, deals = 1; drawn <= Math.min(longest, cards); drawn++) {
        deals *= cards - drawn + 1;
        for (let taken = 0, weight = 1 / deals; taken <= drawn; taken++) {
          weights[(drawn * ROW + taken) * this.#shoes + gone] = weight;
          weight *= copies - taken;
        }
      }
    }
    this.#weights[size * ROW + held] = weights;
    return weights;
  }
}

function pickParts({ shorter, factor }: Formula, ways: Float64Array, into: Float64Array): void {
  for (let part = 1; part < shorter.length; part++) {
    into[part] = (into[shorter[part] ?? 0] ?? 0) * (ways[factor[part] ?? 0] ?? 0);
  }
}

/** The stops before `beating` count twice, and the others before `tying` once. */
function lossInOne(
  { orders, part, cell }: Formula,
  picked: Float64Array,
  weights: Float64Array,
  beating: number,
  tying: number,
): number {
  let loss = 0;
  for (let stop = 0; stop < tying; stop++) {
    const ways = (orders[stop] ?? 0) * (picked[part[stop] ?? 0] ?? 0) * (stop < beating ? 2 : 1);
    loss += ways * (weights[cell[stop] ?? 0] ?? 0);
  }
  return loss;
}

/** The same for a split's five shoes at once, written out so that the sums stay in registers. */
function lossInFive(
  { orders, part, cell }: Formula,
  picked: Float64Array,
  weights: Float64Array,
  beating: number,
  tying: number,
  into: Float64Array,
  first: number,
): void {
  let none = 0;
  let one = 0;
  let two = 0;
  let three = 0;
  let four = 0;
  for (let stop = 0; stop < tying; stop++) {
    const ways = (orders[stop] ?? 0) * (picked[part[stop] ?? 0] ?? 0) * (stop < beating ? 2 : 1);
    const place = (cell[stop] ?? 0) * SPLIT_SHOES;
    none += ways * (weights[place] ?? 0);
    one += ways * (weights[place + 1] ?? 0);
    two += ways * (weights[place + 2] ?? 0);
    three += ways * (weights[place + 3] ?? 0);
    four += ways * (weights[place + 4] ?? 0);
  }
  into[first] = none;
  into[first + 1] = one;
  into[first + 2] = two;
  into[first + 3] = three;
  into[first + 4] = four;
}
