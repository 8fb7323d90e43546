// The network in floats, its gradient descent (Adam), and its rounding to the kernel's weights.
//
// A batch is learnt in the order of play, so that few features change from one example to the next.
// A feature's gradient is the sum of the errors while it was present. So a running sum of the errors
// is subtracted from its gradient when it appears, and added when it goes.

import { chance, exp2 } from '../../src/games/connect4/solver/kernel/bits.as';
import {
  closerMoves,
  kindOf,
  listChanges,
  ROWS,
  resetFeatures,
  SLOTS,
} from '../../src/games/connect4/solver/kernel/features.as';
import {
  COST_SCALE,
  FIRST,
  FIRST_SCALE,
  HEAD_BYTES,
  HEADS,
  SECOND,
  SECOND_BIASES,
  SECOND_SCALE,
} from '../../src/games/connect4/solver/kernel/network.as';
import { Node } from '../../src/games/connect4/solver/kernel/node.as';

const ROW_BYTES: usize = 4 * FIRST;
// A head: the second layer by input, then its biases and the outputs, laid out as in the kernel.
const BIASES: usize = 4 * FIRST * SECOND;
const OUTPUTS: usize = BIASES + 4 * SECOND;
const OUTPUT_BIASES: usize = OUTPUTS + 16 * SECOND;
const FLOAT_HEAD_BYTES: usize = OUTPUT_BIASES + 16;

// At these distances from each weight lie its gradient and Adam's two averages, and for a row of
// the first layer, the gradient of all the rows of its kind.
const GRADIENT: usize = 1_900_032;
const MEAN: usize = 2 * GRADIENT;
const SQUARE: usize = 3 * GRADIENT;
const KIND: usize = 4 * GRADIENT;
/** A feature also learns from its like elsewhere on the board, which fades as the rate does. */
const KINSHIP: f32 = 100;
/** What an error in a cost counts, beside one in a chance. */
const COST_WEIGHT: f32 = 0.05;
/** How strongly a cost's error leans upwards, and up to which size. */
const SKEW: f32 = 0.35;
const LARGEST_ERROR: f32 = 5;

let rows: usize = 0;
let heads: usize = 0;
let first: usize = 0;
let errorsSoFar: usize = 0;
let second: usize = 0;
let secondErrors: usize = 0;
let slots: usize = 0;
let list: usize = 0;

/** Takes ten megabytes. */
export function setFloats(at: usize): void {
  rows = at;
  heads = rows + ROWS * ROW_BYTES;
  first = heads + 2 * FLOAT_HEAD_BYTES;
  errorsSoFar = first + ROW_BYTES;
  second = errorsSoFar + ROW_BYTES;
  secondErrors = second + 4 * SECOND;
  slots = secondErrors + 4 * SECOND;
  list = slots + 512;
}

function addScaled(to: usize, from: usize, factor: f32, bytes: usize): void {
  const factors = f32x4.splat(factor);
  for (let at: usize = 0; at < bytes; at += 64) {
    const a = to + at;
    const b = from + at;
    v128.store(a, f32x4.add(v128.load(a), f32x4.mul(v128.load(b), factors)));
    v128.store(a, f32x4.add(v128.load(a, 16), f32x4.mul(v128.load(b, 16), factors)), 16);
    v128.store(a, f32x4.add(v128.load(a, 32), f32x4.mul(v128.load(b, 32), factors)), 32);
    v128.store(a, f32x4.add(v128.load(a, 48), f32x4.mul(v128.load(b, 48), factors)), 48);
  }
}

function total(lanes: v128): f32 {
  const halves = f32x4.add(lanes, f32x4.shuffle(lanes, lanes, 2, 3, 0, 1));
  return f32x4.extract_lane(halves, 0) + f32x4.extract_lane(halves, 1);
}

/** Brings the first layer's sums, and the rows' gradients, up to the changes that are listed. */
function exchangeRows(end: usize): void {
  for (let entry = list; entry < end; entry += 4) {
    const removed = rows + ROW_BYTES * <usize>load<u16>(entry);
    const added = rows + ROW_BYTES * <usize>load<u16>(entry, 2);
    if (removed !== rows) {
      inline.always(addScaled(first, removed, -1, ROW_BYTES));
      inline.always(addScaled(removed + GRADIENT, errorsSoFar, 1, ROW_BYTES));
    }
    if (added !== rows) {
      inline.always(addScaled(first, added, 1, ROW_BYTES));
      inline.always(addScaled(added + GRADIENT, errorsSoFar, -1, ROW_BYTES));
    }
  }
}

function forward(head: usize): v128 {
  memory.copy(second, head + BIASES, 4 * SECOND);
  for (let unit: usize = 0; unit < FIRST; unit++) {
    const input = load<f32>(first + 4 * unit);
    if (input > 0) inline.always(addScaled(second, head + 4 * SECOND * unit, input, 4 * SECOND));
  }
  let outputs = v128.load(head + OUTPUT_BIASES);
  for (let unit: usize = 0; unit < SECOND; unit++) {
    const input = f32x4.pmax(v128.load32_splat(second + 4 * unit), f32x4.splat(0));
    outputs = f32x4.add(outputs, f32x4.mul(input, v128.load(head + OUTPUTS + 16 * unit)));
  }
  return outputs;
}

function add(at: usize, lanes: v128): void {
  v128.store(at, f32x4.add(v128.load(at), lanes));
}

function times(lanes: v128, factor: f32): v128 {
  return f32x4.mul(lanes, f32x4.splat(factor));
}

function backward(head: usize, errors: v128): void {
  add(head + OUTPUT_BIASES + GRADIENT, errors);
  for (let unit: usize = 0; unit < SECOND; unit++) {
    const input = max<f32>(0, load<f32>(second + 4 * unit));
    const at = head + OUTPUTS + 16 * unit;
    const error = total(f32x4.mul(errors, v128.load(at)));
    store<f32>(secondErrors + 4 * unit, select<f32>(error, 0, input > 0));
    add(at + GRADIENT, times(errors, input));
  }
  addScaled(head + BIASES + GRADIENT, secondErrors, 1, 4 * SECOND);
  for (let unit: usize = 0; unit < FIRST; unit++) {
    const input = load<f32>(first + 4 * unit);
    if (input <= 0) continue;
    const at = head + 4 * SECOND * unit;
    let sums = f32x4.splat(0);
    for (let part: usize = 0; part < 4 * SECOND; part += 16) {
      const error = v128.load(secondErrors + part);
      sums = f32x4.add(sums, f32x4.mul(v128.load(at + part), error));
      add(at + part + GRADIENT, times(error, input));
    }
    store<f32>(errorsSoFar + 4 * unit, load<f32>(errorsSoFar + 4 * unit) + total(sums));
  }
}

export function startBatch(): void {
  resetFeatures(slots);
  memory.fill(first, 0, 2 * ROW_BYTES);
}

/** A proof costs the sum of its parts, so a part that is dearer than expected counts for more. */
function costError(wanted: f32, output: f32): f32 {
  const error = min(LARGEST_ERROR, wanted - COST_SCALE * output);
  return (COST_WEIGHT * (exp2(SKEW * error) - 1 + min<f32>(0, error) / 20)) / SKEW;
}

/**
 * Adds an example's gradient to the next step, and returns the errors. `wanted` holds the chances of
 * a win and of a loss, then their costs. A side's cost only counts as far as that side does not lose.
 */
export function learn(node: Node, wanted: v128): v128 {
  exchangeRows(listChanges(node, list, true));
  const head = heads + (closerMoves(node) ? FLOAT_HEAD_BYTES : 0);
  const outputs = forward(head);
  const wins = f32x4.extract_lane(wanted, 0);
  const loses = f32x4.extract_lane(wanted, 1);
  const errors = f32x4(
    wins - chance(f32x4.extract_lane(outputs, 0)),
    loses - chance(f32x4.extract_lane(outputs, 1)),
    (1 - loses) * costError(f32x4.extract_lane(wanted, 2), f32x4.extract_lane(outputs, 2)),
    (1 - wins) * costError(f32x4.extract_lane(wanted, 3), f32x4.extract_lane(outputs, 3)),
  );
  backward(head, errors);
  return errors;
}

function shareGradients(kinship: f32): void {
  memory.fill(rows + KIND, 0, ROWS * ROW_BYTES);
  for (let row: u32 = 1; row < ROWS; row++) {
    addScaled(
      rows + KIND + ROW_BYTES * kindOf(row),
      rows + GRADIENT + ROW_BYTES * row,
      1,
      ROW_BYTES,
    );
  }
  for (let row: u32 = 1; row < ROWS; row++) {
    addScaled(
      rows + GRADIENT + ROW_BYTES * row,
      rows + KIND + ROW_BYTES * kindOf(row),
      kinship,
      ROW_BYTES,
    );
  }
}

export function step(rate: f32): void {
  for (let slot: u32 = 0; slot < SLOTS; slot++) {
    const row = rows + ROW_BYTES * <usize>load<u16>(slots + 2 * slot);
    addScaled(row + GRADIENT, errorsSoFar, 1, ROW_BYTES);
  }
  shareGradients(KINSHIP * rate);
  // Numbers too close to zero slow a processor down.
  const least = f32x4.splat(1e-12);
  for (let at = rows + ROW_BYTES; at < first; at += 16) {
    const gradient = f32x4.add(v128.load(at, GRADIENT), least);
    const mean = f32x4.add(times(v128.load(at, MEAN), 0.9), times(gradient, 0.1));
    const square = f32x4.add(
      times(v128.load(at, SQUARE), 0.99),
      times(f32x4.mul(gradient, gradient), 0.01),
    );
    const spread = f32x4.add(f32x4.sqrt(square), f32x4.splat(1e-3));
    add(at, times(f32x4.div(mean, spread), rate));
    v128.store(at, f32x4.splat(0), GRADIENT);
    v128.store(at, mean, MEAN);
    v128.store(at, square, SQUARE);
  }
}

/** Holds four of the first layer's weights within a byte's range, and gives them rounded. */
function roundFour(at: usize): v128 {
  const limit: f32 = 127 / FIRST_SCALE;
  const held = f32x4.pmax(f32x4.pmin(v128.load(at), f32x4.splat(limit)), f32x4.splat(-limit));
  v128.store(at, held);
  return i32x4.trunc_sat_f32x4_s(f32x4.nearest(f32x4.mul(held, f32x4.splat(FIRST_SCALE))));
}

function pairedPlace(input: usize, unit: usize): usize {
  return 4 * (SECOND * (input >> 1) + unit) + 2 * (input & 1);
}

export function quantize(weights: usize): void {
  for (let index: usize = 0; index < HEADS; index += 16) {
    const at = rows + 4 * index;
    const low = i16x8.narrow_i32x4_s(roundFour(at), roundFour(at + 16));
    const high = i16x8.narrow_i32x4_s(roundFour(at + 32), roundFour(at + 48));
    v128.store(weights + index, i8x16.narrow_i16x8_s(low, high));
  }
  for (let side: usize = 0; side < 2; side++) {
    const from = heads + side * FLOAT_HEAD_BYTES;
    const to = weights + HEADS + side * HEAD_BYTES;
    for (let input: usize = 0; input < FIRST; input++) {
      for (let unit: usize = 0; unit < SECOND; unit++) {
        const weight = nearest<f32>(SECOND_SCALE * load<f32>(from + 4 * (SECOND * input + unit)));
        store<i16>(to + pairedPlace(input, unit), <i16>weight);
      }
    }
    memory.copy(to + SECOND_BIASES, from + BIASES, FLOAT_HEAD_BYTES - BIASES);
  }
}

/** The reverse of `quantize`. */
export function startFrom(weights: usize): void {
  for (let index: usize = 0; index < HEADS; index++) {
    store<f32>(rows + 4 * index, <f32>load<i8>(weights + index) / FIRST_SCALE);
  }
  for (let side: usize = 0; side < 2; side++) {
    const from = weights + HEADS + side * HEAD_BYTES;
    const to = heads + side * FLOAT_HEAD_BYTES;
    for (let input: usize = 0; input < FIRST; input++) {
      for (let unit: usize = 0; unit < SECOND; unit++) {
        const weight = <f32>load<i16>(from + pairedPlace(input, unit));
        store<f32>(to + 4 * (SECOND * input + unit), weight / SECOND_SCALE);
      }
    }
    memory.copy(to + BIASES, from + SECOND_BIASES, FLOAT_HEAD_BYTES - BIASES);
  }
}
