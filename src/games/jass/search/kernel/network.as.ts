// A small neural network that rates the options of one decision, in points.
//
// Each feature of an option selects a row of weights. The rows are added up, negative sums are cut
// to zero, and the rating is the first half of the sums less the second. In 16-bit integers a row
// takes four vector additions, and every machine computes the same ratings.

import { COIFFEUR, SCHIEBER } from './form.as';

export const WIDTH: i32 = 32;
/** The rows before this one belong to the play of the cards, and the rest to the calls. */
export const CALL_ROW: i32 = SCHIEBER ? 1216 : COIFFEUR ? 1360 : 1912;
export const ROWS: i32 = CALL_ROW + (SCHIEBER ? 368 : COIFFEUR ? 664 : 712);
/** A rating of this much is one point. */
export const POINT: i32 = 64;

export const weights = new StaticArray<i16>(ROWS * WIDTH);

export function weightsAddress(): usize {
  return changetype<usize>(weights);
}

/** A hand of twelve cards has the most. */
export const MAX_OPTIONS: i32 = 12;
/** The slot of the features that all options share. */
export const SITUATION: i32 = MAX_OPTIONS;
export const SLOT_SIZE: i32 = 16;
/** By slot, the rows selected and how many there are. */
export const selected = new StaticArray<u16>((SITUATION + 1) * SLOT_SIZE);
export const counts = new StaticArray<i32>(SITUATION + 1);

/** The decision last rated: its cards or calls, and their ratings. */
export let options: i32 = 0;
export const moves = new StaticArray<i32>(MAX_OPTIONS);
export const ratings = new StaticArray<i32>(MAX_OPTIONS);

export function beginDecision(): void {
  options = 0;
  counts[SITUATION] = 0;
}

/** Gives the slot for the features of one more option. */
export function addOption(move: i32): i32 {
  moves[options] = move;
  return options++;
}

function vector(row: i32, part: i32): v128 {
  return v128.load(changetype<usize>(weights) + row * WIDTH * 2 + part * 16);
}

/** Fills `ratings`, and gives the best option. */
export function rate(): i32 {
  const zero = i16x8.splat(0);
  let sharedA = zero;
  let sharedB = zero;
  let sharedC = zero;
  let sharedD = zero;
  for (let index = 0; index < counts[SITUATION]; index++) {
    const row = <i32>selected[SITUATION * SLOT_SIZE + index];
    sharedA = i16x8.add(sharedA, vector(row, 0));
    sharedB = i16x8.add(sharedB, vector(row, 1));
    sharedC = i16x8.add(sharedC, vector(row, 2));
    sharedD = i16x8.add(sharedD, vector(row, 3));
  }
  let best = 0;
  for (let option = 0; option < options; option++) {
    let a = sharedA;
    let b = sharedB;
    let c = sharedC;
    let d = sharedD;
    for (let index = 0, count = counts[option]; index < count; index++) {
      const row = <i32>selected[option * SLOT_SIZE + index];
      a = i16x8.add(a, vector(row, 0));
      b = i16x8.add(b, vector(row, 1));
      c = i16x8.add(c, vector(row, 2));
      d = i16x8.add(d, vector(row, 3));
    }
    const gains = i16x8.add(i16x8.max_s(a, zero), i16x8.max_s(b, zero));
    const losses = i16x8.add(i16x8.max_s(c, zero), i16x8.max_s(d, zero));
    ratings[option] = total(i32x4.extadd_pairwise_i16x8_s(i16x8.sub(gains, losses)));
    best = select<i32>(option, best, ratings[option] > ratings[best]);
  }
  return best;
}

function total(lanes: v128): i32 {
  const left = i32x4.extract_lane(lanes, 0) + i32x4.extract_lane(lanes, 1);
  return left + i32x4.extract_lane(lanes, 2) + i32x4.extract_lane(lanes, 3);
}

let slotStart: i32 = 0;
let cursor: i32 = 0;
let firstRow: i32 = 0;

/** Starts to describe a slot, with features whose rows begin at `row`. */
export function beginFeatures(slot: i32, row: i32): void {
  slotStart = cursor = slot * SLOT_SIZE;
  firstRow = row;
}

/** A feature with `range` possible values, which takes the next `range` rows. */
export function feature(value: i32, range: i32): void {
  selected[cursor++] = <u16>(firstRow + value);
  firstRow += range;
}

/** Ends the description, and gives the first row that it left unused. */
export function endFeatures(): i32 {
  counts[slotStart / SLOT_SIZE] = cursor - slotStart;
  return firstRow;
}
