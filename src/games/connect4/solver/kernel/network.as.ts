// The network of 8x8 and 8x7, which guesses who wins a position and what it costs to prove that.
// scripts/train-connect4.ts trains it.
//
// The first layer adds up a row of 128 bytes for each feature. Its sums are kept for one position,
// the parent, and for each child only the rows that differ are exchanged. A layer of 32 and four
// outputs follow, with one set of weights (a head) for each side to move.

import { closerMoves, listChanges, ROWS, resetFeatures, SLOTS } from './features.as';
import { Node } from './node.as';

export const FIRST: usize = 128;
export const SECOND: usize = 32;
/** The first two layers' weights are whole numbers, in which these values stand for 1. */
export const FIRST_SCALE: f32 = 128;
export const SECOND_SCALE: f32 = 2048;
/** An output of 1 stands for this cost. */
export const COST_SCALE: f32 = 4;

// A head holds 16-bit weights by pair of inputs, then floats.
export const SECOND_BIASES: usize = 2 * FIRST * SECOND;
export const OUTPUT_WEIGHTS: usize = SECOND_BIASES + 4 * SECOND;
export const OUTPUT_BIASES: usize = OUTPUT_WEIGHTS + 16 * SECOND;
export const HEAD_BYTES: usize = OUTPUT_BIASES + 16;
export const HEADS: usize = <usize>ROWS * FIRST;

// A thread's own working memory.
const SUMS: usize = 0;
const ACTIVE: usize = 2 * FIRST;
const LIST: usize = 4 * FIRST;
const SLOTS_AT: usize = LIST + 4 * (SLOTS + 2);

let weights: usize = 0;
let scratch: usize = 0;

export function setNetwork(weightsAt: usize, scratchAt: usize): void {
  weights = weightsAt;
  scratch = scratchAt;
  memory.fill(scratch + SUMS, 0, 2 * FIRST);
  resetFeatures(scratch + SLOTS_AT);
}

function exchange(sum: v128, added: usize, removed: usize): v128 {
  return i16x8.add(sum, i16x8.sub(v128.load8x8_s(added), v128.load8x8_s(removed)));
}

function keep(sum: v128, at: usize, isParent: bool): void {
  if (isParent) v128.store(at, sum, SUMS);
  else v128.store(at, i16x8.max_s(sum, i16x8.splat(0)), ACTIVE);
}

// The sums of both layers are written out one by one so that they stay in registers.

/** Works out the 64 sums from `unit` on, after the changes that are listed up to `end`. */
function firstLayer(unit: usize, end: usize, isParent: bool): void {
  const sums = scratch + 2 * unit;
  const rows = weights + unit;
  let sum0 = v128.load(sums, SUMS + 0);
  let sum1 = v128.load(sums, SUMS + 16);
  let sum2 = v128.load(sums, SUMS + 32);
  let sum3 = v128.load(sums, SUMS + 48);
  let sum4 = v128.load(sums, SUMS + 64);
  let sum5 = v128.load(sums, SUMS + 80);
  let sum6 = v128.load(sums, SUMS + 96);
  let sum7 = v128.load(sums, SUMS + 112);
  for (let at = scratch + LIST; at < end; at += 4) {
    const removed = rows + FIRST * <usize>load<u16>(at);
    const added = rows + FIRST * <usize>load<u16>(at, 2);
    sum0 = inline.always(exchange(sum0, added, removed));
    sum1 = inline.always(exchange(sum1, added + 8, removed + 8));
    sum2 = inline.always(exchange(sum2, added + 16, removed + 16));
    sum3 = inline.always(exchange(sum3, added + 24, removed + 24));
    sum4 = inline.always(exchange(sum4, added + 32, removed + 32));
    sum5 = inline.always(exchange(sum5, added + 40, removed + 40));
    sum6 = inline.always(exchange(sum6, added + 48, removed + 48));
    sum7 = inline.always(exchange(sum7, added + 56, removed + 56));
  }
  keep(sum0, sums, isParent);
  keep(sum1, sums + 16, isParent);
  keep(sum2, sums + 32, isParent);
  keep(sum3, sums + 48, isParent);
  keep(sum4, sums + 64, isParent);
  keep(sum5, sums + 80, isParent);
  keep(sum6, sums + 96, isParent);
  keep(sum7, sums + 112, isParent);
}

/** Adds what four units of the second layer, from `unit` on, give to the outputs. */
function addOutputs(outputs: v128, sums: v128, head: usize, unit: usize): v128 {
  const scaled = f32x4.mul(
    f32x4.convert_i32x4_s(sums),
    f32x4.splat(1 / FIRST_SCALE / SECOND_SCALE),
  );
  const units = f32x4.pmax(
    f32x4.add(scaled, v128.load(head + 4 * unit, SECOND_BIASES)),
    f32x4.splat(0),
  );
  const at = head + OUTPUT_WEIGHTS + 16 * unit;
  const first = f32x4.mul(f32x4.shuffle(units, units, 0, 0, 0, 0), v128.load(at));
  const second = f32x4.mul(f32x4.shuffle(units, units, 1, 1, 1, 1), v128.load(at, 16));
  const third = f32x4.mul(f32x4.shuffle(units, units, 2, 2, 2, 2), v128.load(at, 32));
  const fourth = f32x4.mul(f32x4.shuffle(units, units, 3, 3, 3, 3), v128.load(at, 48));
  return f32x4.add(outputs, f32x4.add(f32x4.add(first, second), f32x4.add(third, fourth)));
}

function runHead(head: usize): v128 {
  let sum0 = i32x4.splat(0);
  let sum1 = i32x4.splat(0);
  let sum2 = i32x4.splat(0);
  let sum3 = i32x4.splat(0);
  let sum4 = i32x4.splat(0);
  let sum5 = i32x4.splat(0);
  let sum6 = i32x4.splat(0);
  let sum7 = i32x4.splat(0);
  for (let pair: usize = 0; pair < FIRST / 2; pair++) {
    const inputs = v128.load32_splat(scratch + 4 * pair, ACTIVE);
    const at = head + 4 * SECOND * pair;
    sum0 = i32x4.add(sum0, i32x4.dot_i16x8_s(inputs, v128.load(at, 0)));
    sum1 = i32x4.add(sum1, i32x4.dot_i16x8_s(inputs, v128.load(at, 16)));
    sum2 = i32x4.add(sum2, i32x4.dot_i16x8_s(inputs, v128.load(at, 32)));
    sum3 = i32x4.add(sum3, i32x4.dot_i16x8_s(inputs, v128.load(at, 48)));
    sum4 = i32x4.add(sum4, i32x4.dot_i16x8_s(inputs, v128.load(at, 64)));
    sum5 = i32x4.add(sum5, i32x4.dot_i16x8_s(inputs, v128.load(at, 80)));
    sum6 = i32x4.add(sum6, i32x4.dot_i16x8_s(inputs, v128.load(at, 96)));
    sum7 = i32x4.add(sum7, i32x4.dot_i16x8_s(inputs, v128.load(at, 112)));
  }
  let outputs = v128.load(head, OUTPUT_BIASES);
  outputs = inline.always(addOutputs(outputs, sum0, head, 0));
  outputs = inline.always(addOutputs(outputs, sum1, head, 4));
  outputs = inline.always(addOutputs(outputs, sum2, head, 8));
  outputs = inline.always(addOutputs(outputs, sum3, head, 12));
  outputs = inline.always(addOutputs(outputs, sum4, head, 16));
  outputs = inline.always(addOutputs(outputs, sum5, head, 20));
  outputs = inline.always(addOutputs(outputs, sum6, head, 24));
  outputs = inline.always(addOutputs(outputs, sum7, head, 28));
  return outputs;
}

function moveTo(node: Node, isParent: bool): void {
  const end = listChanges(node, scratch + LIST, isParent);
  for (let unit: usize = 0; unit < FIRST; unit += 64) firstLayer(unit, end, isParent);
}

/** Makes it quick to evaluate the positions that are close to `node`. */
export function setParent(node: Node): void {
  moveTo(node, true);
}

/** Returns the first four figures of a position's `Outlook`. It must have been through `settle`. */
export function evaluate(node: Node): v128 {
  moveTo(node, false);
  const outputs = runHead(weights + HEADS + (closerMoves(node) ? HEAD_BYTES : 0));
  const scaled = f32x4.mul(outputs, f32x4(1, 1, COST_SCALE, COST_SCALE));
  return f32x4.max(scaled, f32x4(-Infinity, -Infinity, 0, 0));
}
