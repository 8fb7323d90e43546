// Gradient descent (Adam) on exact copies of the network's weights, which are integers.

import {
  counts,
  POINT,
  ROWS,
  SITUATION,
  SLOT_SIZE,
  selected,
  WIDTH,
  weights,
} from '../../src/games/jass/search/kernel/network.as';
import { fraction } from '../../src/games/jass/search/kernel/random.as';

const SIZE: i32 = ROWS * WIDTH;
/** Keeps rarely used rows from drifting with the noise. */
const WEIGHT_DECAY: f32 = 0.001;

/** In points. */
const exact = new StaticArray<f32>(SIZE);
const gradient = new StaticArray<f32>(SIZE);
const momentum = new StaticArray<f32>(SIZE);
const squares = new StaticArray<f32>(SIZE);
const sums = new StaticArray<f32>(WIDTH);
let steps: i32 = 0;

export function weightsBytes(): i32 {
  return SIZE * 2;
}

function publish(at: i32): void {
  store<i16>(weights + at * 2, <i16>nearest(exact[at] * <f32>POINT));
}

export function randomizeWeights(): void {
  for (let at = 0; at < SIZE; at++) {
    exact[at] = <f32>((fraction() - 0.5) * 0.5);
    publish(at);
  }
}

/** Goes on from the weights that are in the network. */
export function adoptWeights(): void {
  for (let at = 0; at < SIZE; at++) exact[at] = <f32>load<i16>(weights + at * 2) / <f32>POINT;
}

function addRow(to: usize, from: usize): void {
  for (let at: usize = 0; at < <usize>WIDTH * 4; at += 16) {
    v128.store(to + at, f32x4.add(v128.load(to + at), v128.load(from + at)));
  }
}

function rowOf(table: StaticArray<f32>, slot: i32, index: i32): usize {
  return changetype<usize>(table) + <i32>selected[slot * SLOT_SIZE + index] * WIDTH * 4;
}

function gather(slot: i32): void {
  for (let index = 0; index < counts[slot]; index++) {
    addRow(changetype<usize>(sums), rowOf(exact, slot, index));
  }
}

function scatter(slot: i32): void {
  for (let index = 0; index < counts[slot]; index++) {
    addRow(rowOf(gradient, slot, index), changetype<usize>(sums));
  }
}

/** Notes that an option of the decision just rated should rate higher by `amount`. */
export function nudge(option: i32, amount: f32): void {
  for (let lane = 0; lane < WIDTH; lane++) sums[lane] = 0;
  gather(SITUATION);
  gather(option);
  for (let lane = 0; lane < WIDTH; lane++) {
    sums[lane] = <f32>(sums[lane] > 0) * (lane & 16 ? -amount : amount);
  }
  scatter(SITUATION);
  scatter(option);
}

export function applyGradient(rate: f32): void {
  const warmth: f32 = 1 - Mathf.pow(0.999, <f32>++steps);
  for (let at = 0; at < SIZE; at++) {
    const slope = gradient[at];
    gradient[at] = 0;
    // The small constants keep idle rows clear of the subnormal numbers, which are slow.
    momentum[at] += 0.1 * (slope + 1e-12 - momentum[at]);
    squares[at] += 0.001 * (slope * slope + 1e-6 - squares[at]);
    const step = momentum[at] / (Mathf.sqrt(squares[at] / warmth) + 1);
    exact[at] += rate * (step - WEIGHT_DECAY * exact[at]);
    publish(at);
  }
}
