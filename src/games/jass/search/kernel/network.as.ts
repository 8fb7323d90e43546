// A small neural network that rates the options of one decision, in points.
//
// Each feature of an option selects a row of weights. The rows are added up, negative sums are cut
// to zero, and of each 32 sums the first half count for the option and the second against. In 16-bit
// integers a row takes a few vector additions, and every machine computes the same ratings.

import { COIFFEUR, SCHIEBER } from './form.as';

const WIDE: bool = SCHIEBER;
export const WIDTH: i32 = WIDE ? 64 : 32;
/** The rows before this one belong to the play of the cards, and the rest to the calls. */
export const CALL_ROW: i32 = SCHIEBER ? 2352 : COIFFEUR ? 1360 : 1912;
export const ROWS: i32 = CALL_ROW + (SCHIEBER ? 368 : COIFFEUR ? 664 : 712);
/** A rating of this much is one point. */
export const POINT: i32 = 64;

/** The address of the rows, each on cache lines of its own. */
export const weights: usize = (heap.alloc(ROWS * WIDTH * 2 + 64) + 63) & ~63;

export function weightsAddress(): usize {
  return weights;
}

/** A hand of twelve cards has the most. */
export const MAX_OPTIONS: i32 = 12;
/** The slot of the features that all options share. */
export const SITUATION: i32 = MAX_OPTIONS;
export const SLOT_SIZE: i32 = 32;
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

/** Fills `ratings`, and gives the best option. */
export function rate(): i32 {
  sumRows(SITUATION, ZEROS);
  let best = 0;
  for (let option = 0; option < options; option++) {
    ratings[option] = sumRows(option, SHARED);
    best = select<i32>(option, best, ratings[option] > ratings[best]);
  }
  return best;
}

const ZEROS = memory.data(WIDTH * 2, 16);
/** The sums of the situation's rows, from which each option starts. */
const SHARED = memory.data(WIDTH * 2, 16);

/** Adds a slot's rows to the sums at `start`, and rates them. The code is unrolled to keep the sums in registers. */
function sumRows(slot: i32, start: usize): i32 {
  let a = v128.load(start, 0);
  let b = v128.load(start, 16);
  let c = v128.load(start, 32);
  let d = v128.load(start, 48);
  let e = WIDE ? v128.load(start, 64) : a;
  let f = WIDE ? v128.load(start, 80) : a;
  let g = WIDE ? v128.load(start, 96) : a;
  let h = WIDE ? v128.load(start, 112) : a;
  for (let at = slot * SLOT_SIZE, end = at + counts[slot]; at < end; at++) {
    const row = weights + <usize>selected[at] * WIDTH * 2;
    a = i16x8.add(a, v128.load(row, 0));
    b = i16x8.add(b, v128.load(row, 16));
    c = i16x8.add(c, v128.load(row, 32));
    d = i16x8.add(d, v128.load(row, 48));
    if (!WIDE) continue;
    e = i16x8.add(e, v128.load(row, 64));
    f = i16x8.add(f, v128.load(row, 80));
    g = i16x8.add(g, v128.load(row, 96));
    h = i16x8.add(h, v128.load(row, 112));
  }
  if (start === ZEROS) {
    keep(0, a, b, c, d);
    if (WIDE) keep(64, e, f, g, h);
    return 0;
  }
  const lanes = WIDE ? i32x4.add(balance(a, b, c, d), balance(e, f, g, h)) : balance(a, b, c, d);
  return total(lanes);
}

function keep(at: usize, a: v128, b: v128, c: v128, d: v128): void {
  v128.store(SHARED + at, a, 0);
  v128.store(SHARED + at, b, 16);
  v128.store(SHARED + at, c, 32);
  v128.store(SHARED + at, d, 48);
}

function balance(a: v128, b: v128, c: v128, d: v128): v128 {
  const zero = i16x8.splat(0);
  const gains = i16x8.add(i16x8.max_s(a, zero), i16x8.max_s(b, zero));
  const losses = i16x8.add(i16x8.max_s(c, zero), i16x8.max_s(d, zero));
  return i32x4.extadd_pairwise_i16x8_s(i16x8.sub(gains, losses));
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

const STEPS_A_UNIT: i32 = 32;
const decays = new StaticArray<f32>(8 * STEPS_A_UNIT);
for (let step = 0; step < decays.length; step++) {
  decays[step] = Mathf.exp(-(<f32>step) / <f32>STEPS_A_UNIT);
}

/** exp(-x) from a table, to turn ratings into chances. It stops falling at x = 8. */
export function decay(x: f32): f32 {
  return decays[min(<i32>(x * <f32>STEPS_A_UNIT), decays.length - 1)];
}
