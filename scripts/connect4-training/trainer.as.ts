// Self-play on 8x8 and 8x7. A game goes on until the exact search can finish it cheaply. Its result
// and its cost then flow back to the earlier positions, by temporal differences (Watkins's Q(λ)).

import { chance, exp2, log2, logSum } from '../../src/games/connect4/solver/kernel/bits.as';
import { height, safeMoves, setSize } from '../../src/games/connect4/solver/kernel/board.as';
import { costOfAll, costOfOne, effort } from '../../src/games/connect4/solver/kernel/effort.as';
import {
  evaluate,
  HEAD_BYTES,
  HEADS,
  setNetwork,
  setParent,
} from '../../src/games/connect4/solver/kernel/network.as';
import { NODE_BYTES, Node, nodeAt, sameSide } from '../../src/games/connect4/solver/kernel/node.as';
import { allow, nodes, search } from '../../src/games/connect4/solver/kernel/search.as';
import { OPEN, outcomeAfter } from '../../src/games/connect4/solver/kernel/settle.as';
import { staysUnder } from '../../src/games/connect4/solver/kernel/spare-cells.as';
import { locate, setTable } from '../../src/games/connect4/solver/kernel/table.as';
import { learn, quantize, setFloats, startBatch, startFrom, step } from './descent.as';
import { below, uniform } from './random.as';

export { seedRandom } from './random.as';

/** What a position or a move is thought to bring the side to move, as `learn` takes it. */
@unmanaged
class Label {
  wins: f32;
  loses: f32;
  winCost: f32;
  lossCost: f32;
}

@unmanaged
class Example extends Label {
  me: u64;
  them: u64;
  myThreats: u64;
  theirThreats: u64;
  ply: i32;
  height: i32;
  /** The network's label of the move played, and how much of its error each figure takes on. */
  expected: v128;
  traces: v128;
  keptTurn: bool;
}

const MEGABYTE: usize = 1 << 20;
const SCRATCH: usize = 2048;
const LABELS: usize = 4096;
const CHILDREN: usize = 8192;
const STACK: usize = 16384;
const WEIGHTS: usize = 65536;
const FLOATS: usize = MEGABYTE;
const TABLE: usize = 11 * MEGABYTE;
const TABLE_BYTES: usize = MEGABYTE / 8;
const EXAMPLES: usize = 12 * MEGABYTE;
const EXAMPLE_BYTES: usize = 128;

/** Examples between two steps of the descent. */
const BATCH: u32 = 4096;
const LAMBDA: f32 = 0.7;
const COST_LAMBDA: f32 = 0.8;
/** From this chance on, the two sides play as they do in a proof. */
const DECIDED: f32 = 0.75;
/** A move that is this close to the best still passes its result back. */
const AS_GOOD: f32 = 0.03;
/** The exact search gets a short try wherever the network expects no more than this cost. */
const CHEAP: f32 = 5;
const TRY_NODES: f64 = 40;
/** With a higher expected cost, the bound of the spare cells hardly ever holds. */
const BOUND_COST: f32 = 20;
/** A cost that stands for a proof that cannot succeed. */
const HOPELESS: f32 = 50;

let examples: u32 = 0;

export function weightsAddress(): usize {
  return WEIGHTS;
}

export function weightsBytes(): usize {
  return HEADS + 2 * HEAD_BYTES;
}

/** Unless the memory holds a checkpoint, training starts from the weights at `weightsAddress`. */
export function setUp(resumed: bool): void {
  setTable(TABLE, TABLE_BYTES);
  setFloats(FLOATS);
  if (!resumed) startFrom(WEIGHTS);
}

function exampleAt(index: u32): Example {
  return changetype<Example>(EXAMPLES + EXAMPLE_BYTES * index);
}

function labelAt(move: i32): Label {
  return changetype<Label>(LABELS + offsetof<Label>() * move);
}

function childAt(move: i32): Node {
  return nodeAt(CHILDREN + NODE_BYTES * move);
}

function lanesOf(label: Label): v128 {
  return v128.load(changetype<usize>(label));
}

/** The same label for the other side. */
function turned(lanes: v128): v128 {
  return f32x4.shuffle(lanes, lanes, 1, 0, 3, 2);
}

/** Labels the example by the exact search, if a few nodes are enough. */
function solve(node: Node, example: Example): bool {
  const likelyWin = example.wins > example.loses;
  const before = nodes;
  locate(node);
  allow(TRY_NODES, 0);
  let answer = search(node, likelyWin ? 1 : 0, STACK);
  if (answer === 0) answer = search(node, likelyWin ? 0 : 1, STACK);
  if (answer === OPEN) return false;
  example.wins = <f32>(answer > 0);
  example.loses = <f32>(answer < 0);
  example.winCost = example.lossCost = log2(<f32>(nodes - before + 1));
  return true;
}

/** Labels each safe move, and returns their number. A move that needs no search has no child. */
function labelMoves(node: Node): i32 {
  setParent(node);
  let count = 0;
  for (let moves = safeMoves(node.me | node.them, node.theirThreats); moves; moves &= moves - 1) {
    const child = childAt(count);
    const before = nodes;
    let outcome = outcomeAfter(node, moves & (0 - moves), child);
    const figures = outcome === OPEN ? evaluate(child) : f32x4.splat(0);
    const winOdds = f32x4.extract_lane(figures, 0);
    const lossOdds = f32x4.extract_lane(figures, 1);
    const winCost = f32x4.extract_lane(figures, 2);
    const lossCost = f32x4.extract_lane(figures, 3);
    // The bound is slow, so it is only tried where the network expects it to hold.
    if (lossOdds > 1 && lossCost < BOUND_COST && staysUnder(child, 0)) {
      outcome = sameSide(node, child) ? -1 : 1;
    }
    const cost = log2(<f32>(nodes - before + 1));
    let lanes = f32x4(<f32>(outcome === 1), <f32>(outcome === -1), cost, cost);
    if (outcome === OPEN) {
      lanes = f32x4(chance(winOdds), chance(lossOdds), winCost, lossCost);
      if (!sameSide(node, child)) lanes = turned(lanes);
    } else child.ply = -1;
    v128.store(changetype<usize>(labelAt(count++)), lanes);
  }
  return count;
}

function worthOf(label: Label): f32 {
  return label.wins - label.loses;
}

function effortOf(label: Label): f32 {
  const share = max<f32>(1e-6, min<f32>(0.999, (1 + worthOf(label)) / 2));
  return effort(label.winCost, log2(share / (1 - share)));
}

/** Labels the example by its moves' labels. Returns the move that a proof would take. */
function backUp(example: Example, count: i32): i32 {
  let best = 0;
  let cheapest = 0;
  let all: f32 = 0;
  for (let move = 0; move < count; move++) {
    const label = labelAt(move);
    if (worthOf(label) > worthOf(labelAt(best))) best = move;
    if (effortOf(label) < effortOf(labelAt(cheapest))) cheapest = move;
    all = logSum(all, label.lossCost);
  }
  example.wins = labelAt(best).wins;
  example.loses = labelAt(best).loses;
  example.winCost = min(HOPELESS, costOfOne(labelAt(cheapest).winCost));
  example.lossCost = min(HOPELESS, costOfAll(all));
  return cheapest;
}

/** The move that looks best through some noise. */
function noisyChoice(count: i32, noise: f32): i32 {
  let choice = 0;
  let highest: f32 = -2;
  for (let move = 0; move < count; move++) {
    const appeal = worthOf(labelAt(move)) + noise * uniform();
    if (appeal > highest) choice = move;
    highest = max(highest, appeal);
  }
  return choice;
}

/** Draws a defence by its share of the proof, so that its error stands for that of the whole. */
function drawnDefence(count: i32): i32 {
  let choice = 0;
  let total: f32 = 0;
  for (let move = 0; move < count; move++) {
    const cost = exp2(labelAt(move).lossCost);
    total += cost;
    if (uniform() * total < cost) choice = move;
  }
  return choice;
}

/** Chooses a move, and says which of the example's figures it can correct. */
function choose(example: Example, count: i32, cheapest: i32, noise: f32, careless: bool): i32 {
  const defends = !careless && example.loses > DECIDED;
  let move = cheapest;
  if (careless) move = below(count);
  else if (defends) move = drawnDefence(count);
  else if (example.wins <= DECIDED) move = noisyChoice(count, noise);

  const result = worthOf(example) - worthOf(labelAt(move)) < AS_GOOD ? LAMBDA : 0;
  const attack = move === cheapest ? COST_LAMBDA : 0;
  example.traces = f32x4(result, result, attack, defends ? COST_LAMBDA : 0);
  example.expected = lanesOf(labelAt(move));
  return move;
}

function playGame(): void {
  setSize(8, 7 + below(2));
  const node = nodeAt(CHILDREN - NODE_BYTES);
  memory.fill(changetype<usize>(node), 0, NODE_BYTES);
  const randomPlies = below(8);
  // A proof meets every foolish move, so some games have many.
  const carelessness: f32 = below(4) === 0 ? 0.3 : 0.04;
  const noise: f32 = below(2) === 0 ? 0.4 : 0.05;
  const first = examples;
  while (true) {
    const example = exampleAt(examples++);
    memory.copy(changetype<usize>(example) + offsetof<Example>('me'), changetype<usize>(node), 32);
    example.ply = node.ply;
    example.height = height();
    const count = labelMoves(node);
    const cheapest = backUp(example, count);
    const cost = example.wins > example.loses ? example.winCost : example.lossCost;
    if (cost < CHEAP && solve(node, example)) break;

    const careless = node.ply < randomPlies || uniform() < carelessness;
    const move = choose(example, count, cheapest, noise, careless);
    if (childAt(move).ply < 0) break;
    example.keptTurn = sameSide(node, childAt(move));
    memory.copy(changetype<usize>(node), changetype<usize>(childAt(move)), NODE_BYTES);
  }
  for (let index = examples - 1; index > first; index--) {
    const example = exampleAt(index - 1);
    const later = lanesOf(exampleAt(index));
    const error = f32x4.sub(example.keptTurn ? later : turned(later), example.expected);
    const lanes = f32x4.add(lanesOf(example), f32x4.mul(example.traces, error));
    const bounded = f32x4.pmin(f32x4.pmax(lanes, f32x4.splat(0)), f32x4(1, 1, HOPELESS, HOPELESS));
    v128.store(changetype<usize>(example), bounded);
  }
}

/** Learns from an example. Returns the squares of the errors. */
function study(example: Example): v128 {
  if (example.height !== height()) setSize(8, example.height);
  const node = nodeAt(CHILDREN);
  memory.copy(CHILDREN, changetype<usize>(example) + offsetof<Example>('me'), 32);
  node.ply = example.ply;
  const errors = learn(node, lanesOf(example));
  return f32x4.mul(errors, errors);
}

/** Plays and learns for so many steps. Returns the mean squared error of the chances. */
export function train(steps: i32, rate: f32): f64 {
  let errors: f64 = 0;
  for (let left = steps; left > 0; left--) {
    quantize(WEIGHTS);
    setNetwork(WEIGHTS, SCRATCH);
    for (examples = 0; examples < BATCH; ) playGame();
    startBatch();
    for (let index: u32 = 0; index < examples; index++) {
      const squares = study(exampleAt(index));
      errors += (f32x4.extract_lane(squares, 0) + f32x4.extract_lane(squares, 1)) / 2;
    }
    step(rate);
  }
  quantize(WEIGHTS);
  return errors / steps / BATCH;
}
