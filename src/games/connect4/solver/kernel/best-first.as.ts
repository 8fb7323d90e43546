// The search of 8x8 and 8x7. It asks whether the side to move wins (beta 1) or at least draws (beta
// 0), and always works on the move for which the network promises the cheapest proof. The network's
// figures are backed up as it goes, so it leaves a move as soon as that looks wrong, and the root's
// figures are the estimate when the budget ends. Only what it proves enters the table of the
// depth-first search, to which it hands the endgames.

import { log2, logSum } from './bits.as';
import { cells } from './board.as';
import { costOfAll, costOfOne, effort } from './effort.as';
import { setParent } from './network.as';
import { NODE_BYTES, Node, nodeAt, sameSide } from './node.as';
import { guess, note, Outlook, outlookOf, recall, turn } from './outlook.as';
import {
  CLOSED,
  consultTable,
  isInterrupted,
  listChildren,
  listEnd,
  nodes,
  searchWithin,
  spend,
} from './search.as';
import { OPEN } from './settle.as';
import { staysUnder } from './spare-cells.as';
import { lookUp, lowerBound, remember, upperBound } from './table.as';
import { claim, isClaimed, release } from './threads.as';

/** A new position gets a short depth-first search if it is expected to cost less than this. */
const EASY: f32 = 12;
const EASY_NODES: u64 = 16;
/** With so few empty cells it gets a longer one, whatever is expected. */
const ENDGAME_CELLS: i32 = 32;
const ENDGAME_NODES: u64 = 200;
/** Each doubling of the work on a move that is still open counts as so many doublings of its cost. */
const BREADTH: f32 = 0.8;
/** A move's turn lasts for this share of the work that it has had so far. */
const TURN: f32 = 0.75;
/** Several nearly equal moves make a position surer than one does. A higher value weakens this. */
const SHARPNESS: f32 = 3;

// A budget counts nodes of the depth-first search. These steps take about as long as so many.
const NETWORK_NODES: u64 = 2;
const EXPANSION_NODES: u64 = 4;

/** Log odds that stand for a certainty. */
const CERTAIN: f32 = 100;

/** The log odds that the answer to the question is yes. */
function oddsOf(outlook: Outlook, beta: i32): f32 {
  return beta ? outlook.winOdds : -outlook.lossOdds;
}

/**
 * Gives each open child its outlook, seen from `node`. A child that is new gets the bound of the
 * spare cells first. Returns the best bound that this gives.
 */
function assessChildren(node: Node, beta: i32, first: usize, end: usize): i32 {
  let best = -OPEN;
  let hasParent = false;
  for (let at = first; at < end; at += NODE_BYTES) {
    const child = nodeAt(at);
    if (child.priority === CLOSED) continue;
    const same = sameSide(node, child);
    if (!recall(child)) {
      const childBeta = same ? beta : 1 - beta;
      const before = nodes;
      if (staysUnder(child, childBeta)) {
        remember(child, lowerBound(lookUp(child)), childBeta - 1, nodes - before);
        if (!same) return beta;
        child.priority = CLOSED;
        best = beta - 1;
        continue;
      }
      if (!hasParent) setParent(node);
      hasParent = true;
      guess(child);
      note(child);
      spend(NETWORK_NODES);
    }
    if (!same) turn(outlookOf(child));
  }
  return best;
}

/** Returns the address of the open child to work on next, or 0 if there is none. */
function choose(beta: i32, first: usize, end: usize): usize {
  let choice: usize = 0;
  let least: f32 = 0;
  for (let at = first; at < end; at += NODE_BYTES) {
    const child = nodeAt(at);
    if (child.priority === CLOSED) continue;
    const outlook = outlookOf(child);
    const odds = oddsOf(outlook, beta);
    let reluctance = effort(outlook.winCost, odds) + BREADTH * log2(1 + outlook.work);
    // Moves that are likely to fail must all be searched, so threads can share them out.
    if (SHARED && odds < 0 && isClaimed(child)) reluctance += CERTAIN;
    if (choice && reluctance >= least) continue;
    choice = at;
    least = reluctance;
  }
  return choice;
}

function softMax(first: f32, second: f32): f32 {
  return logSum(SHARPNESS * first, SHARPNESS * second) / SHARPNESS;
}

/** Works out a position's figures from its open children. With `mayDraw`, a closed one may draw. */
function backUp(outlook: Outlook, beta: i32, mayDraw: bool, first: usize, end: usize): void {
  let winOdds = -CERTAIN;
  let holdOdds: f32 = mayDraw ? 0 : -CERTAIN;
  let lossCost: f32 = 0;
  let least: f32 = Infinity;
  for (let at = first; at < end; at += NODE_BYTES) {
    if (nodeAt(at).priority === CLOSED) continue;
    const child = outlookOf(nodeAt(at));
    winOdds = softMax(winOdds, child.winOdds);
    holdOdds = softMax(holdOdds, -child.lossOdds);
    lossCost = logSum(lossCost, child.lossCost);
    const needed = effort(child.winCost, oddsOf(child, beta));
    if (needed < least) outlook.winCost = costOfOne(child.winCost);
    least = min(least, needed);
  }
  outlook.winOdds = winOdds;
  outlook.lossOdds = -holdOdds;
  outlook.lossCost = costOfAll(lossCost);
}

/** Gives a child its turn, and returns the answer for the side to move in `node`. */
function proveChild(node: Node, child: Node, beta: i32, until: u64, first: usize): i32 {
  const outlook = outlookOf(child);
  const turnLength: f32 = TURN * outlook.work;
  const turnEnd = min(until, nodes + 1 + <u64>turnLength);
  const same = sameSide(node, child);
  if (!same) turn(outlook);
  if (SHARED) claim(child);
  const answer = prove(child, same ? beta : 1 - beta, turnEnd, first);
  if (SHARED) release(child);
  if (!same) turn(outlook);
  return answer === OPEN || same ? answer : -answer;
}

/** Tries a short depth-first search if the position is new and looks easy. Otherwise returns OPEN. */
function tryDepthFirst(node: Node, beta: i32, first: usize): i32 {
  const outlook = outlookOf(node);
  if (outlook.work > 0) return OPEN;
  if (cells() - node.ply <= ENDGAME_CELLS) return searchWithin(node, beta, first, ENDGAME_NODES);
  const cost = oddsOf(outlook, beta) > 0 ? outlook.winCost : outlook.lossCost;
  return cost < EASY ? searchWithin(node, beta, first, EASY_NODES) : OPEN;
}

/**
 * Works on a position until the count of nodes reaches `until`, and answers as `search` does. The
 * position must have been through `settle` and `locate`, and must have an outlook.
 */
export function prove(node: Node, beta: i32, until: u64, first: usize): i32 {
  const known = lookUp(node);
  if (lowerBound(known) >= beta) return lowerBound(known);
  if (upperBound(known) < beta) return upperBound(known);
  const before = nodes;
  const easy = tryDepthFirst(node, beta, first);
  if (easy !== OPEN) return easy;

  spend(EXPANSION_NODES);
  let best = listChildren(node, beta, first, true);
  const end = listEnd;
  if (best < beta) best = max(best, consultTable(node, beta, first, true));
  if (best < beta) best = max(best, assessChildren(node, beta, first, end));
  let next: usize = best < beta ? choose(beta, first, end) : 0;
  while (next && nodes < until && !isInterrupted()) {
    const answer = proveChild(node, nodeAt(next), beta, until, end);
    if (answer !== OPEN) {
      nodeAt(next).priority = CLOSED;
      best = max(best, answer);
    }
    next = best < beta ? choose(beta, first, end) : 0;
  }

  const outlook = outlookOf(node);
  outlook.work += <f32>(nodes - before);
  if (next) backUp(outlook, beta, best === 0, first, end);
  else if (best >= beta) remember(node, best, upperBound(known), <u64>outlook.work);
  else remember(node, lowerBound(known), best, <u64>outlook.work);
  note(node);
  return next ? OPEN : best;
}
