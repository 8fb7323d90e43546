// Policy iteration by self-play. At each decision of a round, every option is played out by the
// current network on the true deal, and the ratings are nudged towards how those rounds ended.

import { rateCallsPlainly } from '../../src/games/jass/search/kernel/call-features.as';
import { rateCards } from '../../src/games/jass/search/kernel/card-features.as';
import { DECK, GUSCHTI, lowest, PUSH, SLALOM } from '../../src/games/jass/search/kernel/cards.as';
import { COIFFEUR, DIFFERENZLER, SCHIEBER } from '../../src/games/jass/search/kernel/form.as';
import {
  MAX_OPTIONS,
  moves,
  options,
  POINT,
  ratings,
} from '../../src/games/jass/search/kernel/network.as';
import { difference, payoff } from '../../src/games/jass/search/kernel/payoff.as';
import { playOut } from '../../src/games/jass/search/kernel/playout.as';
import { Position } from '../../src/games/jass/search/kernel/position.as';
import {
  predictionFor,
  ratePrediction,
} from '../../src/games/jass/search/kernel/prediction-features.as';
import { below, dealOut, fraction } from '../../src/games/jass/search/kernel/random.as';
import { rateContracts } from '../../src/games/jass/search/kernel/rows.as';
import {
  predictions,
  seats,
  setCalls,
  setMatchBonus,
  setSoloRules,
} from '../../src/games/jass/search/kernel/table.as';
import { fineFor } from './conventions.as';
import { applyGradient, nudge } from './descent.as';

export { weightsAddress } from '../../src/games/jass/search/kernel/network.as';
export { seedRandom } from '../../src/games/jass/search/kernel/random.as';
export { adoptWeights, randomizeWeights, weightsBytes } from './descent.as';

const NINE_EACH: StaticArray<i32> = [9, 9, 9, 9];
const TWELVE_EACH: StaticArray<i32> = [12, 12, 12, 0];
const ROUNDS_A_STEP: i32 = 64;
/** A call this many points behind the best hardly needs an exact rating. */
const HOPELESS_CALL: i32 = 50;

const dealt = new StaticArray<u64>(4);
const position = new Position();
const trial = new Position();
const candidates = new StaticArray<i32>(MAX_OPTIONS);
const results = new StaticArray<f32>(MAX_OPTIONS);
const shares = new StaticArray<f32>(MAX_OPTIONS);

/** Play-outs rate other decisions, so this one's moves are put aside. */
function keepCandidates(): i32 {
  for (let option = 0; option < options; option++) candidates[option] = moves[option];
  return options;
}

/** Plays the trial out, and gives what its end is worth to a seat. */
function resultOfTrial(seat: i32): f32 {
  playOut(trial);
  if (DIFFERENZLER) return <f32>-difference(trial, seat);
  return <f32>(seat & 1 ? -payoff(trial) : payoff(trial));
}

function error(option: i32): f32 {
  return results[option] - <f32>ratings[option] / <f32>POINT;
}

/** Fills `shares` with a softmax of the ratings, and draws an option by them. */
function drawOption(best: i32, slack: f32): i32 {
  let total: f32 = 0;
  for (let option = 0; option < options; option++) {
    shares[option] = Mathf.exp(<f32>(ratings[option] - ratings[best]) / (slack * <f32>POINT));
    total += shares[option];
  }
  let drawn = best;
  let luck = <f32>fraction();
  for (let option = 0; option < options; option++) {
    shares[option] /= total;
    if (luck >= 0 && luck < shares[option]) drawn = option;
    luck -= shares[option];
  }
  return drawn;
}

/** Coiffeur's ten contracts, a bit each. */
const ALL_CONTRACTS: i32 = 0b11_1111 | (0b11_0000 << SLALOM) | (0b11_0000 << GUSCHTI);

function rateAllCalls(hand: u64, afterPush: bool): i32 {
  return COIFFEUR ? rateContracts(hand, ALL_CONTRACTS) : rateCallsPlainly(hand, afterPush);
}

/** Calls learn their result itself, which multipliers can then scale. */
function learnCall(afterPush: bool, slack: f32): i32 {
  const hand = dealt[afterPush ? 2 : 0];
  rateAllCalls(hand, afterPush);
  const count = keepCandidates();
  for (let option = 0; option < count; option++) {
    const call = candidates[option];
    if (call === PUSH) setCalls(0, true, moves[rateCallsPlainly(dealt[2], true)]);
    else setCalls(0, afterPush, call);
    trial.start(dealt);
    results[option] = resultOfTrial(0);
  }
  const best = rateAllCalls(hand, afterPush);
  for (let option = 0; option < count; option++) {
    // Coiffeur's last rows must be played with any hand.
    const hopeless = SCHIEBER && ratings[best] - ratings[option] > HOPELESS_CALL * POINT;
    nudge(option, error(option) * (hopeless ? 0.1 : 1));
  }
  return moves[drawOption(best, slack)];
}

/** A card with a smaller share is played out only now and then, and counts for this much if it is. */
const RARE: f32 = SCHIEBER ? 0.12 : 0;

/** How the round ends for the even seats if all play the network's first choices, once known. */
let foreseen: f32 = NaN;

/** Plays out the options that have a share, except where the end is known. */
function tryCards(count: i32, best: i32): void {
  for (let option = 0; option < count; option++) {
    if (shares[option] === 0) continue;
    trial.copy(position);
    trial.play(candidates[option]);
    results[option] =
      option === best && !F32.isNaN(foreseen) ? foreseen * sign() : resultOfTrial(position.seat);
  }
}

function sign(): f32 {
  return position.seat & 1 ? -1 : 1;
}

/** Cards learn only how they differ, and the likely ones most, since the luck of the deal is noise. */
function learnCard(slack: f32): i32 {
  const hand = position.hand(position.seat);
  const cards = position.legal();
  if (!(cards & (cards - 1))) return lowest(cards);
  const best = rateCards(position, hand, cards);
  const count = keepCandidates();
  const played = drawOption(best, slack / 3);
  drawOption(best, slack);
  let tried = 0;
  let total: f32 = 0;
  for (let option = 0; option < count; option++) {
    if (shares[option] < RARE) shares[option] = <f32>fraction() * RARE < shares[option] ? RARE : 0;
    tried += <i32>(shares[option] > 0);
    total += shares[option];
  }
  if (SCHIEBER && tried < 2) {
    if (played !== best) foreseen = NaN;
    return candidates[played];
  }
  tryCards(count, best);
  foreseen = !DIFFERENZLER && shares[played] > 0 ? results[played] * sign() : NaN;
  rateCards(position, hand, cards);
  let mean: f32 = 0;
  for (let option = 0; option < count; option++) {
    if (SCHIEBER) results[option] -= fineFor(position, candidates[option]);
    mean += shares[option] * error(option);
  }
  if (SCHIEBER) mean /= total;
  for (let option = 0; option < count; option++) {
    if (shares[option] > 0) nudge(option, shares[option] * (error(option) - mean));
  }
  return candidates[played];
}

/** A prediction moves toward whichever of two, this far on either side of it, is missed by less. */
const PREDICTION_PROBE: i32 = 4;

function learnPrediction(seat: i32): void {
  const usual = predictions[seat];
  const rated = ratePrediction(dealt[seat], seat);
  let slope: f32 = 0;
  for (let side = -1; side <= 1; side += 2) {
    predictions[seat] = rated + side * PREDICTION_PROBE;
    trial.start(dealt);
    slope += <f32>side * resultOfTrial(seat);
  }
  predictions[seat] = usual;
  ratePrediction(dealt[seat], seat);
  nudge(0, slope);
}

function beginDifferenzler(): void {
  const three = below(4) === 0;
  setSoloRules(three ? 3 : 4, 0);
  dealOut(DECK, three ? TWELVE_EACH : NINE_EACH, dealt);
  setCalls(0, false, below(4));
  for (let seat = 0; seat < seats; seat++) predictions[seat] = predictionFor(dealt[seat], seat);
  for (let seat = 0; seat < seats; seat++) learnPrediction(seat);
  // The search tries other predictions, and people make them, so the cards must learn those too.
  for (let seat = 0; seat < seats; seat++) {
    if (below(3) === 0) predictions[seat] = max(predictions[seat] + below(41) - 20, 0);
  }
  if (below(4) === 0) setSoloRules(seats, -10);
}

function beginTeamRound(slack: f32): void {
  dealOut(DECK, NINE_EACH, dealt);
  setMatchBonus(COIFFEUR ? 100 : 100 * below(2));
  const call = learnCall(false, COIFFEUR ? 5 * slack : slack);
  setCalls(0, call === PUSH, call === PUSH ? learnCall(true, slack) : call);
}

function learnRound(slack: f32): void {
  if (DIFFERENZLER) beginDifferenzler();
  else beginTeamRound(slack);
  position.start(dealt);
  foreseen = NaN;
  while (position.live) position.play(learnCard(slack));
}

/** `slack` is in points: the smaller, the more the network attends to its best options only. */
export function train(rounds: i32, rate: f32, slack: f32): void {
  for (let round = 1; round <= rounds; round++) {
    learnRound(slack);
    if (round % ROUNDS_A_STEP === 0) applyGradient(rate);
  }
}
