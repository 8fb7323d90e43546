// Everything that the simulated player will decide, worked out beforehand as tables for the kernel.

import { itemAt } from '../../../core/errors.ts';
import {
  ACTIONS,
  allowedActions,
  countAces,
  dealerDraws,
  type HandValue,
  shapeOf,
} from '../casino/hand.ts';
import type { Table } from '../casino/table.ts';
import type { CounterAtTable } from '../counting/analysis.ts';
import { betAt } from '../counting/options.ts';
import { type Counter, counterAction, insures } from '../counting/plays.ts';
import type { System } from '../counting/systems.ts';
import { VALUES } from '../odds/shoe.ts';
import { LIMIT } from '../score.ts';
import type { CheckedOptions } from './options.ts';

/** What the player does at one count. */
interface PlannedLevel {
  readonly count: number;
  /** The bet in minimum bets, or 0 to sit the round out. */
  readonly bet: number;
  readonly insures: boolean;
  /** The index of its playbook in the plan. */
  readonly book: number;
}

/** A table and its players, as plain data for any thread. */
export interface CasinoPlan {
  readonly table: Table;
  readonly penetration: number;
  readonly others: number;
  readonly system: System;
  /** Every count from the lowest up. */
  readonly levels: readonly PlannedLevel[];
  /** The chart's playbook, and then those of the index plays, if there are any. */
  readonly books: readonly Uint8Array[];
  /** The bankroll in minimum bets. */
  readonly bankroll: number;
}

export function planOf(counter: CounterAtTable, options: CheckedOptions): CasinoPlan {
  const { chart, system, plays } = counter;
  const { penetration, others, bankroll, ramp, wong = -Infinity } = options;
  const books = [playbookOf({ chart, plays: [] }, 0)];
  const levels = counter.levels.map(({ count, betsAs }, place) => {
    if (plays.length > 0) {
      const book = playbookOf(counter, count, place > 0 ? books.at(-1) : undefined);
      if (book !== books.at(-1)) books.push(book);
    }
    const bet = betsAs < wong ? 0 : betAt(ramp, betsAs);
    return { count, bet, insures: insures(counter, count), book: books.length - 1 };
  });
  return { table: chart.table, penetration, others, system, levels, books, bankroll };
}

/** A packed hand is its total with aces as 1, plus 32 if it holds an ace. */
export const PACKED_HANDS: readonly HandValue[] = Array.from({ length: 64 }, (_, hand) =>
  countAces(hand % 32, hand >= 32),
);

/** The dealer's next hand for each packed hand and card, in rows of 16. A standing hand stays. */
export function dealerSteps(table: Table): Uint8Array {
  return Uint8Array.from({ length: 16 * PACKED_HANDS.length }, (_, place) => {
    const [hand, card] = [place >> 4, place & 15];
    if (!dealerDraws(itemAt(PACKED_HANDS, hand), table)) return hand;
    return (hand + card) | (card === 1 ? 32 : 0);
  });
}

const PAGE = 1024;
const STAND = ACTIONS.indexOf('stand');

/**
 * The action for every hand against one upcard, as an index into `ACTIONS`. The packed hands of three
 * cards or more come first. The two-card hands follow, grouped by how many hands the player has.
 */
function pageOf(counter: Counter, up: number, count: number): Uint8Array {
  const { table } = counter.chart;
  const page = new Uint8Array(PAGE).fill(STAND);
  for (const [place, value] of PACKED_HANDS.entries()) {
    const hand = { ...value, size: 3, pair: undefined };
    if (hand.total >= LIMIT) continue;
    const action = counterAction(counter, hand, up, allowedActions(hand, table), count);
    page[place] = ACTIONS.indexOf(action);
  }
  for (let hands = 1; hands <= table.maxHands; hands++) {
    for (const first of VALUES) {
      for (const second of VALUES) {
        const hand = shapeOf([first, second]);
        if (hand.total === LIMIT) continue;
        const open = allowedActions(hand, table, hands > 1 ? { value: first, hands } : undefined);
        const action = counterAction(counter, hand, up, open, count);
        page[hands * 128 + first * 11 + second] = ACTIONS.indexOf(action);
      }
    }
  }
  return page;
}

/** A page for each upcard. Given the playbook of the count below, it redoes only what changes. */
function playbookOf(counter: Counter, count: number, below?: Uint8Array): Uint8Array {
  const changes = (up: number): boolean =>
    !below || counter.plays.some((play) => play.up === up && play.index === count);
  if (below && !VALUES.some(changes)) return below;
  const book = below?.slice() ?? new Uint8Array((VALUES.length + 1) * PAGE);
  for (const up of VALUES.filter(changes)) book.set(pageOf(counter, up, count), up * PAGE);
  return book;
}
