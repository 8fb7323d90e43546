// Tells the kernel what a seat can see. It is told nothing else, which is why it cannot cheat.

import { aceHigh, type Card, SUITS, suitOf } from '../../../cards/card.ts';
import type { Pile } from '../../../cards/pile.ts';
import { itemAt } from '../../../core/errors.ts';
import type { Seat } from '../../../core/game.ts';
import { sum } from '../../../core/statistics.ts';
import { knowledgeOf } from '../bots/knowledge.ts';
import { CONTRACTS, isContract } from '../contracts.ts';
import { MATCH_POINTS } from '../points.ts';
import { multiplier, settingOf } from '../schieber/options.ts';
import type { Call, JassView } from '../schieber/state.ts';
import type { ByTeam } from '../tricks.ts';
import { SEATS, seatAfter, type Team, TRICKS } from '../tricks.ts';
import type { Kernel } from './kernel.ts';

const PUSH = CONTRACTS.length;
const NO_TARGET = 2 ** 20;

/** A match and a fair meld: from this close, before the multiplier, a round can end the game. */
const WITHIN_REACH = 300;

/** How far below the network's choice a card and a call must rate to be e times rarer, in points. */
const SLACK = { card: 5, call: 15 };

export function packMove(move: Card | Call): number {
  if (move === 'push') return PUSH;
  if (isContract(move)) return CONTRACTS.indexOf(move);
  return 16 * SUITS.indexOf(suitOf(move)) + aceHigh(move) - 6;
}

export function packCards(cards: Pile): bigint {
  return cards.reduce((mask, card) => mask | (1n << BigInt(packMove(card))), 0n);
}

/** What each team lacked when the round began, if this round could decide the game. */
export function raceOf({ options, round, scores }: JassView): ByTeam<number> | undefined {
  const { target } = options;
  if (target === undefined) return undefined;
  const contracts = round.contract ? [round.contract] : settingOf(options).contracts;
  const times = Math.max(...contracts.map((contract) => multiplier(options, contract)));
  const lacking = (team: Team): number =>
    target - scores[team] + times * sum(Object.values(round.tallies[team]));
  const race = [lacking(0), lacking(1)] as const;
  return Math.min(...race) <= WITHIN_REACH * times ? race : undefined;
}

/** Sets the house rules, the score and the calls. */
export function briefTable(kernel: Kernel, view: JassView): void {
  const { options, round } = view;
  const meldsFirst = options.counting === 'stoeck-melds-trick';
  kernel.setMeldRules(options.melds, options.meldScale === 'old', options.sharedMelds, meldsFirst);
  kernel.setMatchBonus(options.matchBonus ? MATCH_POINTS : 0);
  for (const contract of CONTRACTS) {
    const played = settingOf(options).contracts.includes(contract);
    kernel.setMultiplier(packMove(contract), played ? multiplier(options, contract) : 0);
  }
  kernel.setLacking(...(raceOf(view) ?? [NO_TARGET, NO_TARGET]));
  kernel.setCalls(round.forehand, round.pushed, packMove(round.contract ?? 'push'));
}

function briefMelds(kernel: Kernel, { options, round }: JassView): void {
  if (!options.melds) return;
  const shown = round.tricks.length > 0;
  for (let turn = 0; turn < (shown ? SEATS : round.trick.cards.length); turn++) {
    const seat = seatAfter(round.forehand, turn);
    kernel.observeAnnouncement(seat, itemAt(round.announced, seat));
  }
  if (!shown) return;
  for (const [team, { melds }] of round.tallies.entries()) kernel.observeMeldScore(team, melds);
}

/** Sets the table, and everything that a deal must agree with. */
export function brief(kernel: Kernel, view: JassView, seat: Seat): void {
  const { round, hand, handSizes } = view;
  briefTable(kernel, view);
  // A hand typed in from a real table may come without the tricks before it. The others' choices
  // then say nothing, since they were made among cards that nobody knows.
  const whole = hand.length + round.tricks.length === TRICKS;
  kernel.setSlack(whole ? SLACK.card : 0, SLACK.call);
  kernel.beginEvidence(seat, packCards(hand));
  for (const { cards } of [...round.tricks, round.trick]) {
    for (const card of cards) kernel.observeCard(packMove(card));
  }
  briefMelds(kernel, view);

  const { unseen, possible } = knowledgeOf(view);
  for (const [other, size] of handSizes.entries()) {
    kernel.setPile(other, size, packCards(itemAt(possible, other)));
  }
  kernel.setPile(seat, unseen.length + hand.length - sum(handSizes), packCards(unseen));
}
