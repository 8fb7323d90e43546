import { sum } from '../../../core/statistics.ts';
import { ACTIONS, type Action, allowedActions, mostHands } from '../casino/hand.ts';
import { BET_UNIT, NATURAL_PAYS, type Table } from '../casino/table.ts';
import { LIMIT } from '../score.ts';
import { HandEvs, type Strategy } from './hand-evs.ts';
import { type Holding, holdingOf } from './kernel.ts';
import { type Counts, chanceOf, less, VALUES } from './shoe.ts';
import { type SplitRoom, splitValue } from './split.ts';

/** The value of each action that is allowed. */
export type ActionValues = Readonly<Partial<Record<Action, number>>>;

export function openIn(values: ActionValues): Action[] {
  return ACTIONS.filter((action) => action in values);
}

/** Actions and their values, best first. */
export function ranked(values: ActionValues): (readonly [Action, number])[] {
  return (Object.entries(values) as [Action, number][]).sort(([, a], [, b]) => b - a);
}

/**
 * The value of each action per unit bet. If `peeked`, the dealer is known to have no blackjack. By
 * default the round has not been split yet, and the bankroll covers every split.
 */
export function actionValues(
  evs: HandEvs,
  hand: Holding,
  actions: readonly Action[],
  peeked: boolean,
  room: SplitRoom = { splits: mostHands(hand.pair ?? 0, evs.table) - 1, waiting: 0 },
): ActionValues {
  const counted = evs.counted(hand);
  function worth(action: Action): number {
    if (action === 'surrender' && evs.table.earlySurrender) return -1 / 2;
    const value = action === 'split' ? splitValue(evs, hand.pair ?? 0, room) : evs[action](hand);
    return peeked ? value / counted : value - (1 - counted);
  }
  return Object.fromEntries(actions.map((action) => [action, worth(action)]));
}

/** Whether the dealer has peeked by the time of a choice among these actions. */
export function hasPeeked(table: Table, actions: readonly Action[]): boolean {
  return table.holeCard && !(table.earlySurrender && actions.includes('surrender'));
}

/** The value of the player's blackjack, which ties with one of the dealer's. */
export function blackjackValue(evs: HandEvs, hand: Holding, peeked: boolean): number {
  return (NATURAL_PAYS[evs.table.pays] / BET_UNIT) * (peeked ? 1 : 1 - evs.dealerBlackjack(hand));
}

/** The start of a round: the player's first two cards and the dealer's upcard. */
export interface Opening {
  readonly hand: Holding;
  readonly up: number;
  readonly chance: number;
  /** The values before the dealer has peeked. */
  readonly values: ActionValues;
  /** Values the hands that this one can be drawn to. */
  readonly evs: HandEvs;
}

function openingValues(evs: HandEvs, hand: Holding): ActionValues {
  if (hand.total === LIMIT) return { stand: blackjackValue(evs, hand, false) };
  return actionValues(evs, hand, allowedActions(hand, evs.table), false);
}

/** Every way that a round can start, with the value of every choice. */
export function openings(table: Table, shoe: Counts, strategy?: Strategy): Opening[] {
  const found: Opening[] = [];
  for (const up of VALUES.filter((value) => chanceOf(shoe, value) > 0)) {
    const rest = less(shoe, up);
    const evs = new HandEvs(table, up, rest, strategy);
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

/** The value of a whole round per unit bet, without insurance. `worth` values one opening. */
export function roundValue(all: readonly Opening[], worth = bestValue): number {
  return sum(all.map((opening) => opening.chance * worth(opening)));
}
