import { sum } from '../../../core/statistics.ts';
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

/** The value of each action per unit bet, once the dealer has peeked, if he does. */
export function actionValues(
  evs: HandEvs,
  hand: Holding,
  actions: readonly Action[],
  room: SplitRoom = { splits: evs.table.maxHands - 1, waiting: 0 },
): ActionValues {
  const worth = (action: Action): number =>
    action === 'split' ? splitValue(evs, hand.highest, room) : evs[action](hand);
  return Object.fromEntries(actions.map((it) => [it, worth(it) / evs.pastPeek(hand)]));
}

/** A blackjack's value once the dealer has peeked, if he does. Against another it is a push. */
export function blackjackValue(evs: HandEvs, hand: Holding): number {
  const { pays, holeCard } = evs.table;
  return (NATURAL_PAYS[pays] / BET_UNIT) * (holeCard ? 1 : 1 - evs.dealerBlackjack(hand));
}

/** The first two cards and the upcard. */
export interface Opening {
  readonly hand: Holding;
  readonly up: number;
  readonly chance: number;
  /** The chance that the dealer's peek ends the round. */
  readonly peeked: number;
  readonly values: ActionValues;
}

function openingValues(evs: HandEvs, hand: Holding): ActionValues {
  const { maxHands, surrender } = evs.table;
  if (hand.total === LIMIT) return { stand: blackjackValue(evs, hand) };
  if (evs.pastPeek(hand) === 0) return { stand: -1 };
  const actions: Action[] = ['draw', 'stand', 'double'];
  if (hand.counts[hand.highest] === 2 && maxHands > 1) actions.push('split');
  if (surrender) actions.push('surrender');
  return actionValues(evs, hand, actions);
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
    const evs = new HandEvs(table, up, rest, { strategy: strategyAgainst?.(up) });
    for (const low of VALUES) {
      for (const high of VALUES.slice(low - 1)) {
        const orders = low === high ? 1 : 2;
        const dealt = orders * chanceOf(rest, low) * chanceOf(less(rest, low), high);
        if (dealt === 0) continue;
        const hand = holdingOf([low, high]);
        const [chance, peeked] = [chanceOf(shoe, up) * dealt, 1 - evs.pastPeek(hand)];
        found.push({ hand, up, chance, peeked, values: openingValues(evs, hand) });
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
  return sum(
    all.map((opening) => {
      const { hand, chance, peeked } = opening;
      return chance * ((1 - peeked) * worth(opening) - (hand.total === LIMIT ? 0 : peeked));
    }),
  );
}
