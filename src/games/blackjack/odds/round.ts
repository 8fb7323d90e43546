import { sum } from '../../../core/statistics.ts';
import { allowedActions, mostHands } from '../casino/actions.ts';
import type { Action } from '../casino/state.ts';
import { BET_UNIT, NATURAL_PAYS, type Table } from '../casino/table.ts';
import { LIMIT } from '../score.ts';
import { HandEvs, type Strategy } from './hand-evs.ts';
import { type Holding, holdingOf } from './holdings.ts';
import { type Counts, chanceOf, less, VALUES } from './shoe.ts';
import { type SplitRoom, splitValue } from './split.ts';

/** The value of each choice that is open. */
export type ActionValues = Readonly<Partial<Record<Action, number>>>;

/** Choices and their values, best first. */
export function ranked(values: ActionValues): (readonly [Action, number])[] {
  return (Object.entries(values) as [Action, number][]).sort(([, a], [, b]) => b - a);
}

/** Where a hand stands when it is valued. */
interface Moment {
  /** The dealer is known to have no blackjack, if he could have one. */
  readonly peeked: boolean;
  /** By default the round has not been split, and the bankroll covers every split. */
  readonly room?: SplitRoom;
}

/** The value of each action per unit bet. */
export function actionValues(
  evs: HandEvs,
  hand: Holding,
  actions: readonly Action[],
  { peeked, room: given }: Moment,
): ActionValues {
  const pair = hand.pair ?? 0;
  const room = given ?? { splits: mostHands(pair, evs.table) - 1, waiting: 0 };
  const counted = evs.counted(hand);
  function worth(action: Action): number {
    if (action === 'surrender' && evs.table.earlySurrender) return -1 / 2;
    const value = action === 'split' ? splitValue(evs, pair, room) : evs[action](hand);
    return peeked ? value / counted : value - (1 - counted);
  }
  return Object.fromEntries(actions.map((action) => [action, worth(action)]));
}

/** Whether the dealer has peeked by the time of a choice among these actions. */
export function hasPeeked(
  { holeCard, earlySurrender }: Table,
  actions: readonly Action[],
): boolean {
  return holeCard && !(earlySurrender && actions.includes('surrender'));
}

/** A blackjack's value. Against another it is a push. */
export function blackjackValue(evs: HandEvs, hand: Holding, peeked: boolean): number {
  return (NATURAL_PAYS[evs.table.pays] / BET_UNIT) * (peeked ? 1 : 1 - evs.dealerBlackjack(hand));
}

/** The first two cards and the upcard. */
export interface Opening {
  readonly hand: Holding;
  readonly up: number;
  readonly chance: number;
  /** Before any peek. */
  readonly values: ActionValues;
  /** For the hands that grow out of this one. */
  readonly evs: HandEvs;
}

function openingValues(evs: HandEvs, hand: Holding): ActionValues {
  if (hand.total === LIMIT) return { stand: blackjackValue(evs, hand, false) };
  return actionValues(evs, hand, allowedActions(hand, evs.table), { peeked: false });
}

/** Every way that a round can start, with the value of every choice. */
export function openings(
  table: Table,
  shoe: Counts,
  strategyAgainst?: (up: number) => Strategy,
): Opening[] {
  const found: Opening[] = [];
  for (const up of VALUES.filter((value) => chanceOf(shoe, value) > 0)) {
    const rest = less(shoe, up);
    const evs = new HandEvs(table, up, rest, strategyAgainst?.(up));
    for (const low of VALUES) {
      for (const high of VALUES.slice(low - 1)) {
        const orders = low === high ? 1 : 2;
        const dealt = orders * chanceOf(rest, low) * chanceOf(less(rest, low), high);
        if (dealt === 0) continue;
        const hand = holdingOf([low, high]);
        const chance = chanceOf(shoe, up) * dealt;
        found.push({ hand, up, chance, values: openingValues(evs, hand), evs });
      }
    }
  }
  return found;
}

function bestValue({ values }: Opening): number {
  return Math.max(...Object.values(values));
}

/** What a whole round is worth per unit bet, without insurance, given what each opening is. */
export function roundValue(all: readonly Opening[], worth = bestValue): number {
  return sum(all.map((opening) => opening.chance * worth(opening)));
}
