// Self-play on 8x8 and 8x7. A game goes on until the exact search can finish it cheaply. Its result
// then flows back to the earlier positions, by temporal differences (Watkins's Q(λ)).

import {
  cells,
  height,
  mirror,
  safeMoves,
  setSize,
} from '../../src/games/connect4/solver/kernel/board.as';
import {
  chance,
  evaluate,
  HEAD_BYTES,
  HEADS,
  lossOdds,
  setNetwork,
  winOdds,
} from '../../src/games/connect4/solver/kernel/network.as';
import { NODE_BYTES, Node, nodeAt, sameSide } from '../../src/games/connect4/solver/kernel/node.as';
import { allow, search } from '../../src/games/connect4/solver/kernel/search.as';
import { OPEN, outcomeAfter } from '../../src/games/connect4/solver/kernel/settle.as';
import { locate, setTable } from '../../src/games/connect4/solver/kernel/table.as';
import { learn, quantize, randomize, setFloats, step } from './descent.as';
import { below, uniform } from './random.as';

export { seedRandom } from './random.as';

/** A position, and what it is thought to bring the side to move. */
@unmanaged
class Example {
  me: u64;
  them: u64;
  myThreats: u64;
  theirThreats: u64;
  ply: i32;
  height: i32;
  wins: f32;
  loses: f32;
  /** Whether the game went on with the best move, and whether that kept the turn. */
  followed: bool;
  keptTurn: bool;
}

const MEGABYTE: usize = 1 << 20;
const COUNT: usize = 1024;
const SCRATCH: usize = 2048;
const CHILDREN: usize = 8192;
const STACK: usize = 16384;
const WEIGHTS: usize = 65536;
const FLOATS: usize = MEGABYTE;
const TABLE: usize = 7 * MEGABYTE;
const EXAMPLES: usize = 8 * MEGABYTE;
const EXAMPLE_BYTES: usize = 64;
/** The latest so many examples are learnt from, in random order. */
const KEPT: u32 = 1 << 17;

/** New examples between two steps of the descent. */
const BATCH: u32 = 512;
const LAMBDA: f32 = 0.7;
/** With so few empty cells, the exact search takes over. */
const ENDGAME_CELLS: i32 = 24;
/** Before that it gets a short try, wherever the network is this sure. */
const CLEAR: f32 = 0.9;
const TRY_NODES: f64 = 50;

export function weightsAddress(): usize {
  return WEIGHTS;
}

export function weightsBytes(): usize {
  return HEADS + 2 * HEAD_BYTES;
}

export function setUp(fresh: bool): void {
  setTable(TABLE, MEGABYTE);
  setFloats(FLOATS);
  if (fresh) randomize();
}

function exampleAt(index: u32): Example {
  return changetype<Example>(EXAMPLES + EXAMPLE_BYTES * (index % KEPT));
}

function addExample(node: Node): Example {
  const example = exampleAt(load<u32>(COUNT));
  store<u32>(COUNT, load<u32>(COUNT) + 1);
  memory.copy(changetype<usize>(example), changetype<usize>(node), 32);
  example.ply = node.ply;
  example.height = height();
  return example;
}

/** Labels the example by the exact search, if `budget` nodes are enough. */
function solve(node: Node, example: Example, budget: f64): bool {
  const likelyWin = example.wins > example.loses;
  locate(node);
  allow(budget, 0);
  let answer = search(node, likelyWin ? 1 : 0, STACK);
  if (answer === 0) answer = search(node, likelyWin ? 0 : 1, STACK);
  if (answer === OPEN) return false;
  example.wins = <f32>(answer > 0);
  example.loses = <f32>(answer < 0);
  example.followed = false;
  return true;
}

/** Labels the example by the network's view of each move. Returns the child to go on with, or 0. */
function lookOneAhead(node: Node, example: Example, explores: bool): usize {
  let end = CHILDREN;
  let best: usize = 0;
  let bestWorth: f32 = -2;
  for (let moves = safeMoves(node.me | node.them, node.theirThreats); moves; moves &= moves - 1) {
    const child = nodeAt(end);
    const outcome = outcomeAfter(node, moves & (0 - moves), child);
    let wins = <f32>(outcome === 1);
    let loses = <f32>(outcome === -1);
    if (outcome === OPEN) {
      evaluate(child);
      wins = chance(sameSide(node, child) ? winOdds : lossOdds);
      loses = chance(sameSide(node, child) ? lossOdds : winOdds);
    }
    if (wins - loses > bestWorth) {
      bestWorth = wins - loses;
      best = outcome === OPEN ? end : 0;
      example.wins = wins;
      example.loses = loses;
    }
    if (outcome === OPEN) end += NODE_BYTES;
  }

  const count = <i32>((end - CHILDREN) / NODE_BYTES);
  const next = explores && count > 0 ? CHILDREN + NODE_BYTES * below(count) : best;
  example.followed = next !== 0 && next === best;
  example.keptTurn = next !== 0 && sameSide(node, nodeAt(next));
  return next;
}

function playGame(): void {
  setSize(8, below(3) === 0 ? 7 : 8);
  const node = nodeAt(CHILDREN - NODE_BYTES);
  memory.fill(changetype<usize>(node), 0, NODE_BYTES);
  const randomPlies = below(10);
  // A proof meets every foolish move, so some games have many.
  const carelessness: f32 = below(3) === 0 ? 0.3 : 0.06;
  const first = load<u32>(COUNT);
  while (true) {
    const example = addExample(node);
    const next = lookOneAhead(node, example, node.ply < randomPlies || uniform() < carelessness);
    if (!next) break;
    if (cells() - node.ply <= ENDGAME_CELLS && solve(node, example, Infinity)) break;
    if (abs(example.wins - example.loses) > CLEAR && solve(node, example, TRY_NODES)) break;
    memory.copy(changetype<usize>(node), next, NODE_BYTES);
  }
  for (let index = load<u32>(COUNT) - 1; index > first; index--) {
    const later = exampleAt(index);
    const example = exampleAt(index - 1);
    if (!example.followed) continue;
    example.wins += LAMBDA * ((example.keptTurn ? later.wins : later.loses) - example.wins);
    example.loses += LAMBDA * ((example.keptTurn ? later.loses : later.wins) - example.loses);
  }
}

/** Learns from an example or its mirror image. */
function study(example: Example): f32 {
  setSize(8, example.height);
  const node = nodeAt(CHILDREN);
  const mirrored = below(2) === 0;
  for (let at: usize = 0; at < 32; at += 8) {
    const set = load<u64>(changetype<usize>(example) + at);
    store<u64>(CHILDREN + at, mirrored ? mirror(set) : set);
  }
  node.ply = example.ply;
  return learn(node, example.wins, example.loses);
}

/** Plays and learns for so many steps. Returns the mean squared error of the chances. */
export function train(steps: i32, rate: f32): f64 {
  let errors: f64 = 0;
  for (let left = steps; left > 0; left--) {
    quantize(WEIGHTS);
    setNetwork(WEIGHTS, SCRATCH);
    const before = load<u32>(COUNT);
    while (load<u32>(COUNT) - before < BATCH) playGame();
    const kept = min(load<u32>(COUNT), KEPT);
    for (let index: u32 = 0; index < BATCH; index++) errors += study(exampleAt(below(kept)));
    step(rate);
  }
  quantize(WEIGHTS);
  return errors / steps / BATCH;
}
