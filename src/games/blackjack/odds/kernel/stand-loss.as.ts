import { blank, HOLDINGS, Holding, LIMIT, TEN } from './holdings.as';
import { CELLS, cellOf, Formula, House, ROW } from './house.as';

/** Splitting to four hands asks about shoes with 0 to 4 more cards of the pair's value gone. */
export const SPLIT_SHOES = 5;
/** The same, rounded up to whole vectors. */
const LANES = 6;

/** The cards left of each value, including those of the hands that are valued. */
@final
export class Shoe {
  readonly copies: StaticArray<f64> = new StaticArray<f64>(TEN + 1);
  size: f64 = 0;

  set(value: i32, copies: f64): void {
    this.copies[value] = copies;
    this.size = 0;
    for (let each = 1; each <= TEN; each++) this.size += this.copies[each];
  }

  beside(hand: Holding, value: i32): f64 {
    return this.copies[value] - hand.counts[value];
  }
}

/** Scratch space: the ways to pick one more card, and to pick each part. */
const FACTORS = new StaticArray<f64>(ROW * ROW).fill(f64.NaN);
const PARTS = new StaticArray<f64>(HOLDINGS.length).fill(1);

function pickParts(formula: Formula, count: i32, shoe: Shoe, hand: Holding): void {
  for (let value = 1; value <= TEN; value++) {
    const left = shoe.beside(hand, value);
    // The last hand differed by a card or two, so most rows are right as they are.
    if (FACTORS[value * ROW] === left) continue;
    for (let taken = 0; (taken + 1) * value <= LIMIT; taken++) {
      FACTORS[value * ROW + taken] = left - taken;
    }
  }
  const shorter = formula.shorter;
  const factor = formula.factor;
  const parts = PARTS;
  const factors = FACTORS;
  for (let part = 1; part < count; part++)
    parts[part] = parts[shorter[part]] * factors[factor[part]];
}

/**
 * What the house takes from a hand that stands, compared with a win: 2 by beating it, 1 by a tie.
 * Nearly all the time of the odds is spent here.
 *
 * Splits ask about several shoes that differ only in the cards of one value. So that value is kept
 * apart until the last step, and one pass through the house's stops serves all those shoes.
 */
@final
export class StandLoss {
  private house: House | null = null;
  private shoe: Shoe | null = null;
  private apart: i32 = 1;
  private readonly known: StaticArray<f64> = new StaticArray<f64>(HOLDINGS.length * LANES);
  /** The cache of `weightsFor`, indexed by a hand's cell. A list that starts with NaN is stale. */
  private readonly weights: StaticArray<StaticArray<f64> | null> =
    new StaticArray<StaticArray<f64> | null>(CELLS);

  reset(house: House, shoe: Shoe, apart: i32): void {
    this.house = house;
    this.shoe = shoe;
    this.apart = apart;
    blank(this.known);
    for (let cell = 0; cell < CELLS; cell++) {
      const weights = this.weights[cell];
      if (weights) weights[0] = f64.NaN;
    }
  }

  /** The loss when the shoe lacks `gone` more cards of the value kept apart. */
  to(hand: Holding, gone: i32): f64 {
    const first = hand.index * LANES;
    if (Number.isNaN(this.known[first])) this.compute(hand, first);
    return this.known[first + gone];
  }

  private compute(hand: Holding, first: i32): void {
    const house = this.house as House;
    const formula = house.formula(this.apart);
    // The house's lower totals and its many ways to bust are never computed.
    const beating = house.reaching[hand.total + 1];
    const tying = house.reaching[hand.total];
    pickParts(formula, formula.needed[tying], this.shoe as Shoe, hand);
    const weights = changetype<usize>(this.weightsFor(hand));
    const orders = house.orders;
    const part = formula.part;
    const cell = formula.cell;
    const parts = PARTS;
    let low = f64x2.splat(0);
    let middle = low;
    let high = low;
    for (let stop = 0; stop < tying; stop++) {
      const once = orders[stop] * parts[part[stop]];
      const ways = f64x2.splat(stop < beating ? once + once : once);
      const row = weights + <usize>cell[stop] * LANES * sizeof<f64>();
      low = f64x2.add(low, f64x2.mul(ways, v128.load(row)));
      middle = f64x2.add(middle, f64x2.mul(ways, v128.load(row, 16)));
      high = f64x2.add(high, f64x2.mul(ways, v128.load(row, 32)));
    }
    const into = changetype<usize>(this.known) + first * sizeof<f64>();
    v128.store(into, low);
    v128.store(into, middle, 16);
    v128.store(into, high, 32);
  }

  /** For each cell and shoe, the ways to pick the cards kept apart divided by those to pick any. */
  private weightsFor(hand: Holding): StaticArray<f64> {
    const key = cellOf(hand.size, hand.counts[this.apart]);
    let weights = this.weights[key];
    if (weights && !Number.isNaN(weights[0])) return weights;
    if (!weights) weights = new StaticArray<f64>(CELLS * LANES);
    this.weights[key] = weights;
    weights[0] = 0;
    const shoe = this.shoe as Shoe;
    for (let gone = 0; gone < SPLIT_SHOES; gone++) {
      const cards = shoe.size - hand.size - gone;
      const copies = shoe.beside(hand, this.apart) - gone;
      let deals: f64 = 1;
      for (let drawn = 1; drawn <= (this.house as House).longest; drawn++) {
        deals *= cards - drawn + 1;
        let weight = drawn <= cards ? 1 / deals : 0;
        for (let taken = 0; taken <= drawn; taken++) {
          weights[cellOf(drawn, taken) * LANES + gone] = weight;
          weight *= copies - taken;
        }
      }
    }
    return weights;
  }
}
