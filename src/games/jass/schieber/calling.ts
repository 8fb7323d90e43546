import { likelyTricks } from '../bots/hand.ts';
import { trumpSuit } from '../contracts.ts';
import { multiplier, settingOf } from './options.ts';
import type { Call, JassView } from './state.ts';

/** A hand that promises fewer tricks than this is pushed to the partner. */
const ENOUGH_TO_CALL = 4.4;
/** With this many tricks in hand, a side takes about half the points. */
const BREAK_EVEN = 3;

/** Names the contract that promises most under the table's multipliers, or pushes a weak hand. */
export function callByRule({ hand, options, round }: JassView): Call {
  const rated = settingOf(options).contracts.map((contract) => {
    // After a push the partner leads, so masters without trumps may never come into play.
    const offLead = round.pushed && !trumpSuit(contract) ? 0.3 : 0;
    const tricks = likelyTricks(hand, contract) - offLead;
    return { contract, tricks, gain: (tricks - BREAK_EVEN) * multiplier(options, contract) };
  });
  const callable = rated.filter(({ tricks }) => round.pushed || tricks >= ENOUGH_TO_CALL);
  return callable.sort((a, b) => b.gain - a.gain)[0]?.contract ?? 'push';
}
