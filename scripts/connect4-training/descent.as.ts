// The network in floats, its gradient descent (Adam), and its rounding to the kernel's weights.

import {
  closerMoves,
  kindOf,
  listChanges,
  ROWS,
  resetFeatures,
} from '../../src/games/connect4/solver/kernel/features.as';
import {
  chance,
  FIRST,
  FIRST_SCALE,
  HEAD_BYTES,
  HEADS,
  SECOND,
  SECOND_BIASES,
  SECOND_SCALE,
} from '../../src/games/connect4/solver/kernel/network.as';
import { Node } from '../../src/games/connect4/solver/kernel/node.as';
import { uniform } from './random.as';

const ROW_BYTES: usize = 4 * FIRST;
// A head: the second layer by input, then its biases and the outputs, laid out as in the kernel.
const BIASES: usize = 4 * FIRST * SECOND;
const OUTPUTS: usize = BIASES + 4 * SECOND;
const OUTPUT_BIASES: usize = OUTPUTS + 16 * SECOND;
const FLOAT_HEAD_BYTES: usize = OUTPUT_BIASES + 16;

// At these distances from each weight lie its gradient and Adam's two averages, and for a row of
// the first layer, the gradient of all the rows of its kind.
const GRADIENT: usize = 1 << 20;
const MEAN: usize = 2 << 20;
const SQUARE: usize = 3 << 20;
const KIND: usize = 4 << 20;
/** A feature also learns from its like elsewhere on the board, which fades as the rate does. */
const KINSHIP: f32 = 100;

let rows: usize = 0;
let heads: usize = 0;
let first: usize = 0;
let firstErrors: usize = 0;
let second: usize = 0;
let secondErrors: usize = 0;
let slots: usize = 0;
let list: usize = 0;

/** Takes five megabytes. */
export function setFloats(at: usize): void {
  rows = at;
  heads = rows + ROWS * ROW_BYTES;
  first = heads + 2 * FLOAT_HEAD_BYTES;
  firstErrors = first + ROW_BYTES;
  second = firstErrors + ROW_BYTES;
  secondErrors = second + 4 * SECOND;
  slots = secondErrors + 4 * SECOND;
  list = slots + 512;
}

export function randomize(): void {
  for (let at = rows + ROW_BYTES; at < first; at += 4) {
    store<f32>(at, (uniform() - 0.5) * (at < heads ? 0.06 : 0.6));
  }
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

function rowAt(entry: usize): usize {
  return rows + ROW_BYTES * <usize>load<u16>(entry, 2);
}

function forward(end: usize, head: usize): v128 {
  for (let part: usize = 0; part < ROW_BYTES; part += 64) {
    let a = f32x4.splat(0);
    let b = a;
    let c = a;
    let d = a;
    for (let at = list; at < end; at += 4) {
      const row = rowAt(at) + part;
      a = f32x4.add(a, v128.load(row));
      b = f32x4.add(b, v128.load(row, 16));
      c = f32x4.add(c, v128.load(row, 32));
      d = f32x4.add(d, v128.load(row, 48));
    }
    v128.store(first + part, a);
    v128.store(first + part, b, 16);
    v128.store(first + part, c, 32);
    v128.store(first + part, d, 48);
  }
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

function backward(end: usize, head: usize, errors: v128): void {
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
    const at = head + 4 * SECOND * unit;
    let sums = f32x4.splat(0);
    for (let part: usize = 0; input > 0 && part < 4 * SECOND; part += 16) {
      const error = v128.load(secondErrors + part);
      sums = f32x4.add(sums, f32x4.mul(v128.load(at + part), error));
      add(at + part + GRADIENT, times(error, input));
    }
    store<f32>(firstErrors + 4 * unit, total(sums));
  }
  for (let at = list; at < end; at += 4) {
    inline.always(addScaled(rowAt(at) + GRADIENT, firstErrors, 1, ROW_BYTES));
  }
}

/** Adds an example's gradient to the next step. Returns its squared error. */
export function learn(node: Node, wins: f32, loses: f32): f32 {
  resetFeatures(slots);
  const end = listChanges(node, list);
  const head = heads + (closerMoves(node) ? FLOAT_HEAD_BYTES : 0);
  const outputs = forward(end, head);
  const winError = wins - chance(f32x4.extract_lane(outputs, 0));
  const lossError = loses - chance(f32x4.extract_lane(outputs, 1));
  backward(end, head, f32x4(winError, lossError, 0, 0));
  return (winError * winError + lossError * lossError) / 2;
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
        store<i16>(to + 4 * (SECOND * (input >> 1) + unit) + 2 * (input & 1), <i16>weight);
      }
    }
    memory.copy(to + SECOND_BIASES, from + BIASES, FLOAT_HEAD_BYTES - BIASES);
  }
}
