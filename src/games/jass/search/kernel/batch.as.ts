// Tries every legal move on the same sampled deals, and adds up how the rounds end.

import { rateCalls } from './call-features.as';
import { PUSH } from './cards.as';
import { solve } from './endgame.as';
import { history, turns, viewer } from './evidence.as';
import { moves } from './network.as';
import { payoff, winChance } from './payoff.as';
import { playOut } from './playout.as';
import { Position } from './position.as';
import { dealt, startWalk, walk } from './sampler.as';
import { contract, forehand, lacking, NO_TARGET, pushed, setCalls } from './table.as';

// What is added up for each move, from the viewer's side.
const PAYOFF: i32 = 0;
const OWN_POINTS: i32 = 1;
const THEIR_POINTS: i32 = 2;
const WIN_CHANCE: i32 = 3;
const MATCHES: i32 = 4;
const MEASURES: i32 = 5;

/** Each further trick takes the solver about ten times as long. */
const EXACT_TRICKS: i32 = 4;

const candidates = new StaticArray<i32>(9);
const totals = new StaticArray<f64>(9 * MEASURES);
const root = new Position();
const trial = new Position();
const solved = new Position();

export function setCandidate(index: i32, move: i32): void {
  candidates[index] = move;
}

export function total(index: i32, measure: i32): f64 {
  return totals[index * MEASURES + measure];
}

function record(index: i32, end: Position, weight: f64): void {
  const team = viewer & 1;
  const at = index * MEASURES;
  totals[at + PAYOFF] += weight * (team ? -payoff(end) : payoff(end));
  totals[at + OWN_POINTS] += weight * <f64>end.points(team);
  totals[at + THEIR_POINTS] += weight * <f64>end.points(team ^ 1);
  totals[at + MATCHES] += weight * <f64>(end.takers === 1 << team);
  if (lacking[0] !== NO_TARGET) totals[at + WIN_CHANCE] += weight * abs(<f64>team - winChance(end));
}

/**
 * The solver makes no slips but sees all hands, and the network sees no more than a player but makes
 * some. So in the last tricks each counts for half.
 */
function finishTrial(index: i32, solvable: bool): void {
  if (solvable) {
    solved.copy(trial);
    solve(solved);
    record(index, solved, 0.5);
  }
  playOut(trial);
  record(index, trial, solvable ? 0.5 : 1);
}

function tryCards(count: i32): void {
  root.start(dealt);
  for (let turn = 0; turn < turns; turn++) root.play(history[turn]);
  for (let index = 0; index < count; index++) {
    trial.copy(root);
    trial.play(candidates[index]);
    finishTrial(index, root.tricksLeft() <= EXACT_TRICKS);
  }
}

function tryCalls(count: i32): void {
  const afterPush = pushed;
  for (let index = 0; index < count; index++) {
    const call = candidates[index];
    if (call === PUSH) setCalls(forehand, true, moves[rateCalls(dealt[viewer ^ 2], true)]);
    else setCalls(forehand, afterPush, call);
    trial.start(dealt);
    finishTrial(index, false);
  }
  setCalls(forehand, afterPush, PUSH);
}

/**
 * Tries `count` candidates on the deals of one new walk, so that batches are independent of each
 * other. False if no deal fits the evidence.
 */
export function playBatch(count: i32, deals: i32, warmUp: i32, stride: i32): bool {
  totals.fill(0);
  if (!startWalk()) return false;
  walk(warmUp);
  for (let deal = 0; deal < deals; deal++) {
    walk(stride);
    // Until a contract is named, `contract` is `PUSH`.
    if (contract === PUSH) tryCalls(count);
    else tryCards(count);
  }
  return true;
}
