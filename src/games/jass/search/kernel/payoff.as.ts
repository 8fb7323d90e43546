// What the end of a round is worth to the team of the even seats. The other team wants the opposite.

import { NOBODY, Position } from './position.as';
import { forehand, lacking, meanMultiplier, NO_TARGET } from './table.as';

// A typical round before its multiplier: its points, the spread of the lead, forehand's advantage.
const ROUND_POINTS: f64 = 200;
const ROUND_SPREAD: f64 = 120;
const FOREHAND_LEAD: f64 = 45;

/** Winning the game is worth this lead, so that a point is about a point in an even game. */
const GAME_LEAD: f64 = 400;
/** When the game is at stake, points still decide between moves that win it equally often. */
const TIE_BREAK: f64 = 0.02;

/** Later rounds are taken for a random walk, in which the logistic curve stands for the normal. */
export function winChance(end: Position): f64 {
  if (end.winner !== NOBODY) return <f64>(1 - end.winner);
  const even = <f64>(lacking[0] - end.evenPoints) / meanMultiplier;
  const odd = <f64>(lacking[1] - end.oddPoints) / meanMultiplier;
  const rounds = (even + odd) / ROUND_POINTS;
  // The teams take turns as forehand, so on average the next one gains half of one advantage.
  const nextForehand = forehand & 1 ? 1.0 : -1.0;
  const lead = odd - even + nextForehand * 0.5 * FOREHAND_LEAD * min(rounds, 1.0);
  return 1.0 / (1.0 + Math.exp((-1.7 * lead) / (ROUND_SPREAD * Math.sqrt(rounds))));
}

export function payoff(end: Position): f64 {
  const lead = <f64>(end.evenPoints - end.oddPoints);
  if (lacking[0] === NO_TARGET) return lead;
  return GAME_LEAD * meanMultiplier * (winChance(end) - 0.5) + TIE_BREAK * lead;
}
