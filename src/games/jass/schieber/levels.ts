import type { Player } from '../../../core/game.ts';
import { cardByRule } from '../bots/carding.ts';
import { likelyTricks } from '../bots/hand.ts';
import { levelsOf } from '../bots/levels.ts';
import { trumpSuit } from '../contracts.ts';
import { multiplier, settingOf } from './options.ts';
import { type Call, declarer, type JassMove, type JassView } from './state.ts';

/** A hand that promises fewer tricks than this is pushed to the partner. */
const ENOUGH_TO_CALL = 4.4;
/** With this many likely tricks in hand, a team takes about half the points. */
const BREAK_EVEN = 3;

/** Names the contract that promises most under the table's multipliers, or pushes a weak hand. */
function callByRule({ hand, options, round }: JassView): Call {
  const rated = settingOf(options).contracts.map((contract) => {
    // After a push the partner leads, so without trumps the top cards may never take a trick.
    const offLead = round.pushed && !trumpSuit(contract) ? 0.3 : 0;
    const tricks = likelyTricks(hand, contract) - offLead;
    return { contract, tricks, gain: (tricks - BREAK_EVEN) * multiplier(options, contract) };
  });
  const callable = rated.filter(({ tricks }) => round.pushed || tricks >= ENOUGH_TO_CALL);
  return callable.sort((a, b) => b.gain - a.gain)[0]?.contract ?? 'push';
}

export type JassPlayer = Player<JassView, JassMove>;

const medium: JassPlayer = (view) =>
  view.round.contract ? cardByRule(view, declarer(view.round)) : callByRule(view);

/** The computer players of Jass, by level. `hard` is repeatable; `best` thinks for up to a second. */
export const bots = levelsOf<JassView, JassMove>(medium, () => import('./search.ts'));
