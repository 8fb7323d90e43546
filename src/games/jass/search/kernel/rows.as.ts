// Coiffeur's choice of a row. What a row costs and when a pass pays is worked out outside.

import { describeCall } from './call-features.as';
import { PUSH } from './cards.as';
import { addOption, beginDecision, moves, options, POINT, rate, ratings } from './network.as';
import { chanceToKeep } from './payoff.as';

const ROWS_A_TEAM: i32 = 10;

/** By team and row: a bit for each call that fills it, and none once it is filled. */
const rowCalls = new StaticArray<i32>(2 * ROWS_A_TEAM);
/** What the team would make of the row later, if it kept it. */
const rowCosts = new StaticArray<f64>(2 * ROWS_A_TEAM);

/** By turn, who is asked and the least gain for which they choose. The first is asked again last. */
export const asked = new StaticArray<i32>(5);
const thresholds = new StaticArray<f64>(5);
let lastTurn: i32 = 0;
export let passes: i32 = 0;

export function setRow(team: i32, row: i32, calls: i32, cost: f64): void {
  rowCalls[team * ROWS_A_TEAM + row] = calls;
  rowCosts[team * ROWS_A_TEAM + row] = cost;
}

/** The points with which the row makes the game even, and how uncertain the later rounds make that. */
const rowTargets = new StaticArray<f64>(2 * ROWS_A_TEAM);
const rowSpreads = new StaticArray<f64>(2 * ROWS_A_TEAM);

export function setRowTarget(team: i32, row: i32, points: f64, spread: f64): void {
  rowTargets[team * ROWS_A_TEAM + row] = points;
  rowSpreads[team * ROWS_A_TEAM + row] = spread;
}

/** The chance that a team wins the game after taking `points` for a row. A draw counts half. */
export function winChanceIn(team: i32, row: i32, points: f64): f64 {
  const at = team * ROWS_A_TEAM + row;
  return chanceToKeep(points - rowTargets[at], rowSpreads[at]);
}

/** Call it for each turn in order. */
export function setTurn(turn: i32, seat: i32, threshold: f64): void {
  asked[turn] = seat;
  thresholds[turn] = threshold;
  lastTurn = turn;
}

export function setPasses(count: i32): void {
  passes = count;
}

/** What a team gains by writing `points` in a row, counted from 0, rather than keeping it. */
export function gainIn(team: i32, row: i32, points: f64): f64 {
  return <f64>(row + 1) * points - rowCosts[team * ROWS_A_TEAM + row];
}

/** The open row in which a call that promises `points` gains most. */
function rowFor(team: i32, call: i32, points: f64): i32 {
  let best = -1;
  for (let row = 0; row < ROWS_A_TEAM; row++) {
    if (!((rowCalls[team * ROWS_A_TEAM + row] >> call) & 1)) continue;
    if (best < 0 || gainIn(team, row, points) > gainIn(team, best, points)) best = row;
  }
  return best;
}

/** Rates each of a set of calls as the points that the team takes, match included. */
export function rateContracts(hand: u64, calls: i32): i32 {
  beginDecision();
  for (; calls; calls &= calls - 1) describeCall(hand, ctz(calls), false);
  return rate();
}

export function promisedPoints(option: i32): f64 {
  return <f64>ratings[option] / <f64>POINT;
}

/** By option of the choice last rated, the row that it would fill. */
export const rowsRated = new StaticArray<i32>(11);

/** Rates the choices of whoever is asked at `turn` by their gain, and gives the best option. */
export function rateRows(hand: u64, turn: i32): i32 {
  const team = asked[turn] & 1;
  let calls = 0;
  for (let row = 0; row < ROWS_A_TEAM; row++) calls |= rowCalls[team * ROWS_A_TEAM + row];
  rateContracts(hand, calls);
  for (let option = 0; option < options; option++) {
    const points = promisedPoints(option);
    rowsRated[option] = rowFor(team, moves[option], points);
    ratings[option] = <i32>(gainIn(team, rowsRated[option], points) * <f64>POINT);
  }
  if (turn < lastTurn) ratings[addOption(PUSH)] = <i32>(thresholds[turn] * <f64>POINT);
  let best = 0;
  for (let option = 1; option < options; option++) {
    if (ratings[option] > ratings[best]) best = option;
  }
  return best;
}
