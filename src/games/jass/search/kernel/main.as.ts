// The kernel's exports. `../kernel.ts` declares them for TypeScript.

import { DECK } from './cards.as';
import { solve } from './endgame.as';
import { DIFFERENZLER } from './form.as';
import { learnHabit } from './habits.as';
import { difference } from './payoff.as';
import { playAtRandom } from './playout.as';
import { Position } from './position.as';
import { predictionFor } from './prediction-features.as';
import { below, dealOut } from './random.as';
import { dealt } from './sampler.as';
import { predictions, setCalls } from './table.as';

export { playBatch, setCandidate, total, tracesAddress } from './batch.as';
export {
  beginEvidence,
  observeAnnouncement,
  observeCard,
  observeMeldScore,
  observePrediction,
} from './evidence.as';
export { habitsAddress, habitsBytes } from './habits.as';
export { setForCoach, setTemperatures, weighPastRound } from './likelihood.as';
export { weightsAddress } from './network.as';
export { predictionFor } from './prediction-features.as';
export { seedRandom } from './random.as';
export { promisedPoints, rateContracts, setPasses, setRow, setRowTarget, setTurn } from './rows.as';
export { setPile, startWalk, walk } from './sampler.as';
export {
  setCalls,
  setLacking,
  setMatchBonus,
  setMeldRules,
  setMultiplier,
  setSoloRules,
  setTotal,
  setTotalsSpread,
} from './table.as';

export function dealtTo(seat: i32): u64 {
  return dealt[seat];
}

// The tests play a round through these functions, to compare the kernel's rules with the plain ones.

const round = new Position();

export function startRound(hand0: u64, hand1: u64, hand2: u64, hand3: u64): void {
  dealt[0] = hand0;
  dealt[1] = hand1;
  dealt[2] = hand2;
  dealt[3] = hand3;
  round.start(dealt);
}

export function legalCards(): u64 {
  return round.legal();
}

export function playCard(card: i32): void {
  round.play(card);
}

/** Teaches the model of habits that `card` is played now. Only its training calls this. */
export function learnCard(card: i32, rate: f32): void {
  if (DIFFERENZLER) predictions[round.seat] = predictionFor(dealt[round.seat], round.seat);
  learnHabit(round, card, rate);
}

export function roundPoints(team: i32): i32 {
  return round.points(team);
}

export function roundDifference(seat: i32, prediction: i32): i32 {
  predictions[seat] = prediction;
  return difference(round, seat);
}

export function gameWinner(): i32 {
  return round.winner;
}

export function solveRound(): void {
  solve(round);
}

const NINE_EACH: StaticArray<i32> = [9, 9, 9, 9];

/** Deals and plays whole rounds at random, and gives the points that both teams made in all. */
export function playRandomRounds(count: i32): f64 {
  let points = 0.0;
  for (; count > 0; count--) {
    dealOut(DECK, NINE_EACH, dealt);
    setCalls(below(4), false, below(6));
    round.start(dealt);
    playAtRandom(round);
    points += <f64>(round.evenPoints + round.oddPoints);
  }
  return points;
}
