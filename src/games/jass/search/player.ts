import { itemAt } from '../../../core/errors.ts';
import { cardByRule } from '../bots/carding.ts';
import { conventionsOf } from '../bots/conventions.ts';
import type { JassPlayer } from '../schieber/levels.ts';
import { multiplier } from '../schieber/options.ts';
import type { JassView } from '../schieber/state.ts';
import { declarer } from '../schieber/state.ts';
import { type Estimate, estimate, type SearchSettings } from './estimates.ts';

/** A player that searches over sampled deals, and follows the conventions where they cost little. */
export function createPlayer(settings: SearchSettings = {}): JassPlayer {
  return async (view, prompt) => {
    if (prompt.moves.length === 1) return itemAt(prompt.moves, 0);
    return choose(view, await estimate(view, prompt, settings)).move;
  };
}

/** Picks among `estimates`, which come best first. */
export function choose(view: JassView, estimates: readonly Estimate[]): Estimate {
  const { contract } = view.round;
  if (!contract) return itemAt(estimates, 0);
  let candidates = estimates;
  const prefer = (wanted: (estimate: Estimate) => boolean): void => {
    if (candidates.some(wanted)) candidates = candidates.filter(wanted);
  };

  prefer(({ matchChance }) => matchChance === 1);
  const best = itemAt(candidates, 0);
  for (const { allowance, shunned } of conventionsOf(view, contract)) {
    const affordable = allowance * multiplier(view.options, contract);
    prefer((it) => !shunned.some((card) => card === it.move) && cost(it, best) <= affordable);
  }
  // Between cards that the search cannot tell apart, the usual one looks least strange.
  const { payoff } = itemAt(candidates, 0);
  const usual = cardByRule(view, declarer(view.round)).card;
  prefer((it) => it.payoff === payoff && it.move === usual);
  return itemAt(candidates, 0);
}

/** Once a game is all but decided, points hardly move the payoff, but a partner still counts them. */
function cost(move: Estimate, best: Estimate): number {
  return Math.max(best.payoff - move.payoff, best.own - best.theirs - (move.own - move.theirs));
}
