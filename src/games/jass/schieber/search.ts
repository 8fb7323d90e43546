// Schieber's part of the search: its house rules, melds and race to the target.

import type { Card } from '../../../cards/card.ts';
import { itemAt } from '../../../core/errors.ts';
import type { Seat } from '../../../core/game.ts';
import { sum } from '../../../core/statistics.ts';
import { knowledgeOf } from '../bots/knowledge.ts';
import { CONTRACTS } from '../contracts.ts';
import { MATCH_POINTS } from '../points.ts';
import type { SearchSettings } from '../search/estimates.ts';
import type { Kernel } from '../search/kernel.ts';
import { chooseForTeam, handicapsOf, playerOf, type Search } from '../search/player.ts';
import { playoutsOf, samplerOf } from '../search/playouts.ts';
import { packMove, setUpRounds } from '../search/setup.ts';
import { type ByTeam, SEATS, seatAfter, type Team } from '../tricks.ts';
import type { JassPlayer } from './levels.ts';
import { multiplier, settingOf } from './options.ts';
import { type Call, declarer, type JassMove, type JassView } from './state.ts';

/** What a seat can choose. */
export type Choice = Card | Call;

const NO_TARGET = 2 ** 20;

/** A round can end the game for a team this close to the target: a match and a meld, unmultiplied. */
const WITHIN_REACH = 300;

/** How far from its best move a player is expected to stray, in points of lead. */
const TEMPERATURES = { card: 1.5, call: 8 };
const NEGLIGIBLE = 0.2;

/** The weight of the network's own rating. It reduces noise, and keeps cards readable for a partner. */
const PRIOR = 0.2;

/** The most deals that a close decision gets. Most are clear after a few hundred. */
const CLOSE_DEALS = { early: 2304, solved: 512 };
/** The last tricks are solved exactly, which is several times slower. See kernel/batch.as.ts. */
const EXACT_TRICKS = 4;

/** What each team lacked when the round began, if this round could decide the game. */
function raceOf({ options, round, scores }: JassView): ByTeam<number> | undefined {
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
export function setUpTable(kernel: Kernel, view: JassView): void {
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

function setUpMelds(kernel: Kernel, { options, round }: JassView): void {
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
export function setUp(kernel: Kernel, view: JassView, seat: Seat): void {
  setUpRounds(kernel, view, seat, knowledgeOf(view), TEMPERATURES, setUpTable);
  setUpMelds(kernel, view);
}

export const runPlayouts = playoutsOf<JassView, Choice>('schieber', (kernel, view, seat, moves) => {
  setUp(kernel, view, seat);
  return { candidates: moves.map(packMove) };
});

export const search: Search<JassView, JassMove> = {
  runPlayouts,
  sampleHands: samplerOf('schieber', setUp),
  playsForGame: (view) => raceOf(view) !== undefined,
  choose(view, estimates) {
    const { options, round } = view;
    if (!round.contract) return itemAt(estimates, 0);
    return chooseForTeam(view, estimates, declarer(round), multiplier(options, round.contract));
  },
  elimination(view) {
    // Near the target a payoff is no longer in points, and a convention's limit is checked in both.
    if (raceOf(view)) return undefined;
    const { options, round } = view;
    const unit = round.contract ? multiplier(options, round.contract) : 1;
    const handicap = handicapsOf(view, declarer(round));
    return {
      deals: view.hand.length > EXACT_TRICKS ? CLOSE_DEALS.early : CLOSE_DEALS.solved,
      negligible: NEGLIGIBLE * unit,
      prior: PRIOR * unit,
      handicap: (move) => unit * handicap(move),
    };
  },
};

/** A player that searches over sampled deals, and follows the conventions where they cost little. */
export function createPlayer(settings: SearchSettings = {}): JassPlayer {
  return playerOf(search, settings);
}
