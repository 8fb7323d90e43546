// Tries every legal move on the same sampled deals, and adds up how the rounds end.

import { rateCalls } from './call-features.as';
import { rateCards } from './card-features.as';
import { PUSH } from './cards.as';
import { solve, solvedCard } from './endgame.as';
import { assumePrediction, history, turns, viewer } from './evidence.as';
import { COIFFEUR, DIFFERENZLER, SCHIEBER } from './form.as';
import { moves, options, POINT, ratings } from './network.as';
import { chanceOfLowest, difference, payoff, winChance } from './payoff.as';
import { playedOut, playNoted, playOut } from './playout.as';
import { Position } from './position.as';
import { asked, gainIn, passes, rateRows, rowsRated, winChanceIn } from './rows.as';
import { dealt, startWalk, walk } from './sampler.as';
import {
  call,
  contract,
  forehand,
  lacking,
  NO_TARGET,
  predictions,
  pushed,
  seats,
  setCalls,
} from './table.as';

// What is added up for each move, from the viewer's side.
const PAYOFF: i32 = 0;
const OWN_POINTS: i32 = 1;
const THEIR_POINTS: i32 = 2;
const WIN_CHANCE: i32 = 3;
const MATCHES: i32 = 4;
const RATING: i32 = 5;
const MEASURES: i32 = 6;

/** Each further trick takes the solver about ten times as long. */
const EXACT_TRICKS: i32 = 4;

const MAX_CANDIDATES: i32 = 32;
/** As a candidate, a prediction is its points plus this, which is above every card. */
const PREDICTION: i32 = 64;

/** In Coiffeur, a card or a call has the row that is played, counted from 0, above its own bits. */
const ROW_SHIFT: i32 = 8;

const MAX_DEALS: i32 = 32;
/** A trace is `playedOut`, then 64 times the seat that took the last trick, then the call. */
const TRACE_BYTES: i32 = 38;

const candidates = new StaticArray<i32>(MAX_CANDIDATES);
const candidateRows = new StaticArray<i32>(MAX_CANDIDATES);
const totals = new StaticArray<f64>(MAX_CANDIDATES * MEASURES);
const traces = new StaticArray<u8>(MAX_CANDIDATES * MAX_DEALS * TRACE_BYTES);
let deal: i32 = 0;
let traced: bool = false;
const root = new Position();
const trial = new Position();
const solved = new Position();

export function setCandidate(index: i32, move: i32): void {
  candidates[index] = move & ((1 << ROW_SHIFT) - 1);
  candidateRows[index] = move >> ROW_SHIFT;
}

export function total(index: i32, measure: i32): f64 {
  return totals[index * MEASURES + measure];
}

/** Where a candidate's traces begin, one for each deal of the batch. The coach reads them. */
export function tracesAddress(index: i32): usize {
  return changetype<usize>(traces) + index * MAX_DEALS * TRACE_BYTES;
}

/** Keeps the cards that led to `end`, which is the latest playout. */
function keepTrace(index: i32, end: Position): void {
  const trace = tracesAddress(index) + deal * TRACE_BYTES;
  memory.copy(trace, changetype<usize>(playedOut), 36);
  store<u8>(trace, end.seat << 6, 36);
  store<u8>(trace, call, 37);
}

function record(index: i32, end: Position, weight: f64): void {
  const team = viewer & 1;
  const at = index * MEASURES;
  if (DIFFERENZLER) {
    totals[at + PAYOFF] -= weight * <f64>difference(end, viewer);
    totals[at + OWN_POINTS] += weight * <f64>end.pointsOfSeat(viewer);
    totals[at + WIN_CHANCE] += weight * chanceOfLowest(end, viewer);
    return;
  }
  totals[at + PAYOFF] += weight * (team ? -payoff(end) : payoff(end));
  totals[at + OWN_POINTS] += weight * <f64>end.points(team);
  totals[at + THEIR_POINTS] += weight * <f64>end.points(team ^ 1);
  totals[at + MATCHES] += weight * <f64>(end.takers === 1 << team);
  if (COIFFEUR) totals[at + WIN_CHANCE] += weight * winChanceAfter(end, candidateRows[index]);
  else if (lacking[0] !== NO_TARGET) {
    totals[at + WIN_CHANCE] += weight * abs(<f64>team - winChance(end));
  }
}

/** The viewer's chance to win Coiffeur, once the team that led has written its points in `row`. */
function winChanceAfter(end: Position, row: i32): f64 {
  const team = forehand & 1;
  const chance = winChanceIn(team, row, <f64>end.points(team));
  return team === (viewer & 1) ? chance : 1 - chance;
}

/**
 * The solver is exact but sees all hands, while the network sees only what a player sees but errs.
 * So in the last tricks each counts for half, and each gives half of the traces.
 */
function finishTrial(index: i32, solvable: bool): void {
  if (solvable) solved.copy(trial);
  playOut(trial);
  keepTrace(index, trial);
  record(index, trial, solvable ? 0.5 : 1);
  if (!solvable) return;
  if (traced && deal & 1) {
    while (solved.live) playNoted(solved, solvedCard(solved));
    keepTrace(index, solved);
  } else solve(solved);
  record(index, solved, 0.5);
}

function tryCards(count: i32): void {
  root.start(dealt);
  for (let turn = 0; turn < turns; turn++) root.play(history[turn]);
  for (let index = 0; index < count; index++) {
    trial.copy(root);
    playNoted(trial, candidates[index]);
    finishTrial(index, !DIFFERENZLER && root.tricksLeft() <= EXACT_TRICKS);
  }
}

/** Notes what the network makes of each card. That rests on the viewer's hand, so any deal will do. */
function rateCandidates(count: i32, deals: i32): void {
  rateCards(root, root.hand(viewer), root.legal());
  for (let index = 0; index < count; index++) {
    for (let option = 0; option < options; option++) {
      if (moves[option] !== candidates[index]) continue;
      totals[index * MEASURES + RATING] = <f64>(deals * ratings[option]) / <f64>POINT;
    }
  }
}

function tryCalls(count: i32): void {
  const afterPush = pushed;
  for (let index = 0; index < count; index++) {
    const tried = candidates[index];
    if (tried === PUSH) setCalls(forehand, true, moves[rateCalls(dealt[viewer ^ 2], true)]);
    else setCalls(forehand, afterPush, tried);
    trial.start(dealt);
    finishTrial(index, false);
  }
  setCalls(forehand, afterPush, PUSH);
}

/** A contract's payoff is its points, and that of a pass what the row then chosen gains. */
function tryRows(count: i32): void {
  for (let index = 0; index < count; index++) {
    if (candidates[index] === PUSH) tryPass(index);
    else {
      setCalls(viewer, false, candidates[index]);
      trial.start(dealt);
      finishTrial(index, false);
    }
  }
  setCalls(viewer, false, PUSH);
}

function tryPass(index: i32): void {
  let turn = passes;
  let best: i32;
  do best = rateRows(dealt[asked[++turn]], turn);
  while (moves[best] === PUSH);
  const team = asked[turn] & 1;
  const row = rowsRated[best];
  setCalls(asked[turn], false, moves[best]);
  trial.start(dealt);
  playOut(trial);
  keepTrace(index, trial);
  const gain = gainIn(team, row, <f64>trial.points(team));
  totals[index * MEASURES + PAYOFF] += team === (viewer & 1) ? gain : -gain;
  totals[index * MEASURES + WIN_CHANCE] += winChanceAfter(trial, row);
}

function tryPredictions(count: i32): void {
  for (let index = 0; index < count; index++) {
    predictions[viewer] = candidates[index] - PREDICTION;
    trial.start(dealt);
    finishTrial(index, false);
  }
}

/**
 * Tries `count` candidates on the deals of one new walk, so that batches are independent of each
 * other. Returns false if no deal fits the evidence.
 */
export function playBatch(
  count: i32,
  deals: i32,
  warmUp: i32,
  stride: i32,
  withTraces: bool,
): bool {
  traced = withTraces;
  totals.fill(0);
  if (!startWalk()) return false;
  walk(warmUp);
  for (deal = 0; deal < deals; deal++) {
    walk(stride);
    for (let seat = 0; DIFFERENZLER && seat < seats; seat++) assumePrediction(seat, dealt[seat]);
    if (DIFFERENZLER && candidates[0] >= PREDICTION) tryPredictions(count);
    // Until a contract is named, `contract` is `PUSH`.
    else if (contract !== PUSH) tryCards(count);
    else if (COIFFEUR) tryRows(count);
    else tryCalls(count);
  }
  if (SCHIEBER && contract !== PUSH) rateCandidates(count, deals);
  return true;
}
