import { sum } from '../../../core/statistics.ts';
import { LIMIT } from '../score.ts';
import { type Holding, holdings } from './holdings.ts';
import { type Formula, type House, ROW } from './house.ts';
import { type Counts, TEN } from './shoe.ts';

/** Scratch space: the ways to pick one more card, and to pick each part. */
const factors = new Float64Array(ROW * ROW);
const parts = new Float64Array(4096).fill(1, 0, 1);

/**
 * What the house takes from a hand that stands, compared with a win: 2 by beating it, 1 by a tie.
 * Nearly all the time of the odds is spent here.
 *
 * Splits ask about several shoes that differ only in the cards of one value. So that value is kept
 * apart until the last step, and the work on the other cards serves all those shoes.
 */
export class Threat {
  readonly #house: House;
  readonly #formula: Formula;
  readonly #shoe: Counts;
  readonly #size: number;
  readonly #apart: number;
  readonly #shoes: number;
  readonly #known: Float64Array;
  readonly #weights = new Map<number, Float64Array>();

  /** `shoe` holds the hands asked about. Up to `mostGone` cards of `apart` may be missing from it. */
  constructor(house: House, shoe: Counts, apart = 1, mostGone = 0) {
    this.#house = house;
    this.#formula = house.formula(apart);
    this.#shoe = shoe;
    this.#size = sum(shoe);
    this.#apart = apart;
    this.#shoes = mostGone + 1;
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
      for (let taken = 0; (taken + 1) * value <= LIMIT; taken++) {
        factors[value * ROW + taken] = left - taken;
      }
    }
    pickParts(this.#formula, factors, parts);
    // The house's lower totals and its many ways to bust are never computed.
    const beating = this.#house.reaching[hand.total + 1] ?? 0;
    const tying = this.#house.reaching[hand.total] ?? 0;
    for (let gone = 0; gone < this.#shoes; gone++) {
      const weights = this.#weightsAfter(hand.size + gone, (hand.counts[this.#apart] ?? 0) + gone);
      this.#known[first + gone] =
        2 * chance(this.#formula, parts, weights, 0, beating) +
        chance(this.#formula, parts, weights, beating, tying);
    }
  }

  /** By cell: the ways to pick its copies of the value kept apart, over those to pick any cards. */
  #weightsAfter(cardsOut: number, copiesOut: number): Float64Array {
    const key = cardsOut * 2 * ROW + copiesOut;
    let weights = this.#weights.get(key);
    if (weights) return weights;
    const cards = this.#size - cardsOut;
    const copies = (this.#shoe[this.#apart] ?? 0) - copiesOut;
    const { longest } = this.#house;
    weights = new Float64Array((longest + 1) * ROW);
    for (let drawn = 1, deals = 1; drawn <= Math.min(longest, cards); drawn++) {
      deals *= cards - drawn + 1;
      for (let taken = 0, weight = 1 / deals; taken <= drawn; taken++) {
        weights[drawn * ROW + taken] = weight;
        weight *= copies - taken;
      }
    }
    this.#weights.set(key, weights);
    return weights;
  }
}

function pickParts({ shorter, factor }: Formula, ways: Float64Array, into: Float64Array): void {
  for (let part = 1; part < shorter.length; part++) {
    into[part] = (into[shorter[part] ?? 0] ?? 0) * (ways[factor[part] ?? 0] ?? 0);
  }
}

/** The chance of the stops from `first` up to `end`. */
function chance(
  { orders, part, cell }: Formula,
  picked: Float64Array,
  weights: Float64Array,
  first: number,
  end: number,
): number {
  let total = 0;
  for (let stop = first; stop < end; stop++) {
    total += (orders[stop] ?? 0) * (picked[part[stop] ?? 0] ?? 0) * (weights[cell[stop] ?? 0] ?? 0);
  }
  return total;
}
