// Policy iteration by self-play. At each decision of a round, every option is played out by the
// current network on the true deal, and the ratings are nudged towards how those rounds ended.

import { rateCallsPlainly } from '../../src/games/jass/search/kernel/call-features.as';
import { rateCards } from '../../src/games/jass/search/kernel/card-features.as';
import { DECK, lowest, PUSH } from '../../src/games/jass/search/kernel/cards.as';
import { moves, options, POINT, ratings } from '../../src/games/jass/search/kernel/network.as';
import { playOut } from '../../src/games/jass/search/kernel/playout.as';
import { Position } from '../../src/games/jass/search/kernel/position.as';
import { below, dealOut, fraction } from '../../src/games/jass/search/kernel/random.as';
import { setCalls, setMatchBonus } from '../../src/games/jass/search/kernel/table.as';
import { applyGradient, nudge } from './descent.as';

export { weightsAddress } from '../../src/games/jass/search/kernel/network.as';
export { seedRandom } from '../../src/games/jass/search/kernel/random.as';
export { randomizeWeights, weightsBytes } from './descent.as';

const NINE_EACH: StaticArray<i32> = [9, 9, 9, 9];
const ROUNDS_A_STEP: i32 = 64;
/** A call this many points behind the best hardly needs an exact rating. */
const HOPELESS_CALL: i32 = 50;

const dealt = new StaticArray<u64>(4);
const position = new Position();
const trial = new Position();
const candidates = new StaticArray<i32>(9);
const leads = new StaticArray<f32>(9);
const shares = new StaticArray<f32>(9);

/** Play-outs rate other decisions, so this one's moves are put aside. */
function keepCandidates(): i32 {
  for (let option = 0; option < options; option++) candidates[option] = moves[option];
  return options;
}

function leadAfterTrial(team: i32): f32 {
  playOut(trial);
  return <f32>(trial.points(team) - trial.points(team ^ 1));
}

function error(option: i32): f32 {
  return leads[option] - <f32>ratings[option] / <f32>POINT;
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

/** Calls learn their lead itself, which multipliers can then scale. */
function learnCall(afterPush: bool, slack: f32): i32 {
  const hand = dealt[afterPush ? 2 : 0];
  rateCallsPlainly(hand, afterPush);
  const count = keepCandidates();
  for (let option = 0; option < count; option++) {
    const call = candidates[option];
    if (call === PUSH) setCalls(0, true, moves[rateCallsPlainly(dealt[2], true)]);
    else setCalls(0, afterPush, call);
    trial.start(dealt);
    leads[option] = leadAfterTrial(0);
  }
  const best = rateCallsPlainly(hand, afterPush);
  for (let option = 0; option < count; option++) {
    const hopeless = ratings[best] - ratings[option] > HOPELESS_CALL * POINT;
    nudge(option, error(option) * (hopeless ? 0.1 : 1));
  }
  return moves[drawOption(best, slack)];
}

/** Cards learn only how they differ, and the likely ones most, since the luck of the deal is noise. */
function learnCard(slack: f32): i32 {
  const hand = position.hand(position.seat);
  const cards = position.legal();
  let count = 0;
  if (!(cards & (cards - 1))) return lowest(cards);
  for (let rest = cards; rest; rest &= rest - 1) {
    trial.copy(position);
    trial.play(lowest(rest));
    leads[count++] = leadAfterTrial(position.seat & 1);
  }
  const best = rateCards(position, hand, cards);
  const played = moves[drawOption(best, slack / 3)];
  drawOption(best, slack);
  let mean: f32 = 0;
  for (let option = 0; option < count; option++) mean += shares[option] * error(option);
  for (let option = 0; option < count; option++) {
    nudge(option, shares[option] * (error(option) - mean));
  }
  return played;
}

function learnRound(slack: f32): void {
  dealOut(DECK, NINE_EACH, dealt);
  setMatchBonus(100 * below(2));
  const call = learnCall(false, slack);
  setCalls(0, call === PUSH, call === PUSH ? learnCall(true, slack) : call);
  position.start(dealt);
  while (position.live) position.play(learnCard(slack));
}

/** `slack` is in points: the smaller, the more the network attends to its best options only. */
export function train(rounds: i32, rate: f32, slack: f32): void {
  for (let round = 1; round <= rounds; round++) {
    learnRound(slack);
    if (round % ROUNDS_A_STEP === 0) applyGradient(rate);
  }
}
