// Computes the exact values of single hands against one upcard. ../hand-evs.ts explains the values,
// and passes in the rules of the table.
import { Evs, UNSPLIT, UNSPLIT_LOSS } from './evs.as';
import { HOLDINGS, Holding, TEN } from './holdings.as';
import { House } from './house.as';
import { SPLIT_SHOES, StandLoss } from './stand-loss.as';

export { setChartRow, setRules } from './evs.as';
export { setStand } from './house.as';

const HOUSES: House[] = [];
let house = 0;

const SPLIT_LOSS = new StandLoss();
/** The values of split hands, indexed by how many more cards of the pair's value are gone. */
const SPLIT: Evs[] = [];
for (let gone = 0; gone < SPLIT_SHOES; gone++) SPLIT.push(new Evs(SPLIT_LOSS, gone));

/** JavaScript names a holding by its index. The empty one is 0. */
export function withCard(hand: i32, value: i32): i32 {
  return (HOLDINGS[hand].next[value] as Holding).index;
}

/** Makes a house from the stands that were set, and returns its number. */
export function addHouse(blackjackCard: i32): i32 {
  return HOUSES.push(new House(blackjackCard)) - 1;
}

export function setCopies(value: i32, copies: f64): void {
  UNSPLIT.shoe.set(value, copies);
}

/** Clears all values, and starts on this house with the shoe given to `setCopies`. */
export function begin(number: i32): void {
  house = number;
  UNSPLIT_LOSS.reset(HOUSES[house], UNSPLIT.shoe, 1);
  UNSPLIT.reset();
}

export function stand(hand: i32): f64 {
  return UNSPLIT.stand(HOLDINGS[hand]);
}

export function draw(hand: i32): f64 {
  return UNSPLIT.draw(HOLDINGS[hand]);
}

export function double(hand: i32): f64 {
  return UNSPLIT.double(HOLDINGS[hand]);
}

export function beginSplit(pair: i32): void {
  for (let gone = 0; gone < SPLIT_SHOES; gone++) {
    for (let value = 1; value <= TEN; value++) {
      SPLIT[gone].shoe.set(value, UNSPLIT.shoe.copies[value] - (value === pair ? 1 + gone : 0));
    }
    SPLIT[gone].reset();
  }
  SPLIT_LOSS.reset(HOUSES[house], SPLIT[0].shoe, pair);
}

/** A hand of the split that was begun, with the pair's other card and `gone` more out of the shoe. */
export function splitHand(hand: i32, gone: i32, mayDraw: bool, mayDouble: bool): f64 {
  const evs = SPLIT[gone];
  return mayDraw ? evs.played(HOLDINGS[hand], mayDouble) : evs.stand(HOLDINGS[hand]);
}
