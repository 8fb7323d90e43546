// What the end of a round is worth.

import { COIFFEUR } from './form.as';
import { NOBODY, Position } from './position.as';
import {
  exactBonus,
  forehand,
  lacking,
  meanMultiplier,
  NO_TARGET,
  predictions,
  seats,
  totals,
  totalsSpread,
} from './table.as';

// A typical round before its multiplier: its points, the spread of the lead, forehand's advantage.
const ROUND_POINTS: f64 = 200;
const ROUND_SPREAD: f64 = 120;
const FOREHAND_LEAD: f64 = 45;

/** Winning the game is worth this lead, so that a point is about a point in an even game. */
const GAME_LEAD: f64 = 400;
/** When the game is at stake, points still decide between moves that win it equally often. */
const TIE_BREAK: f64 = 0.02;

/** Scaled by this, the logistic curve stands in for the normal distribution. */
const LOGISTIC_SCALE: f64 = 1.7;

/** The chance that a lead survives later rounds which move it with a standard deviation of `spread`. */
export function chanceToKeep(lead: f64, spread: f64): f64 {
  if (spread === 0) return 0.5 + 0.5 * Math.sign(lead);
  return 1.0 / (1.0 + Math.exp((-LOGISTIC_SCALE * lead) / spread));
}

/** The even seats' chance to win Schieber. Later rounds are modelled as a random walk. */
export function winChance(end: Position): f64 {
  if (end.winner !== NOBODY) return <f64>(1 - end.winner);
  const even = <f64>(lacking[0] - end.evenPoints) / meanMultiplier;
  const odd = <f64>(lacking[1] - end.oddPoints) / meanMultiplier;
  const rounds = (even + odd) / ROUND_POINTS;
  // The teams take turns as forehand, so on average the next one gains half of one advantage.
  const nextForehand = forehand & 1 ? 1.0 : -1.0;
  const lead = odd - even + nextForehand * 0.5 * FOREHAND_LEAD * min(rounds, 1.0);
  return chanceToKeep(lead, ROUND_SPREAD * Math.sqrt(rounds));
}

/** The payoff of the team in the even seats. That of the other team is its negative. */
export function payoff(end: Position): f64 {
  // Only the team that chose, and so led, writes. More points never lower its chance to win.
  if (COIFFEUR) return <f64>(forehand & 1 ? -end.oddPoints : end.evenPoints);
  const lead = <f64>(end.evenPoints - end.oddPoints);
  if (lacking[0] === NO_TARGET) return lead;
  return GAME_LEAD * meanMultiplier * (winChance(end) - 0.5) + TIE_BREAK * lead;
}

/** What a seat writes in Differenzler. */
export function difference(end: Position, seat: i32): i32 {
  const missed = abs(predictions[seat] - end.pointsOfSeat(seat));
  return missed === 0 && (end.takers >> seat) & 1 ? exactBonus : missed;
}

/** The chance that a seat ends Differenzler with the lowest total: a softmax of the totals. */
export function chanceOfLowest(end: Position, seat: i32): f64 {
  const own = totals[seat] + difference(end, seat);
  let odds = 0.0;
  for (let other = 0; other < seats; other++) {
    const behind = <f64>(own - totals[other] - difference(end, other));
    if (totalsSpread > 0) odds += Math.exp((LOGISTIC_SCALE * behind) / totalsSpread);
    else if (behind > 0) return 0;
  }
  // With nothing left to chance, equal totals share the win.
  return totalsSpread > 0 ? 1.0 / odds : 1.0;
}
