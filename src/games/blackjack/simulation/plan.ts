import type { Table } from '../casino/table.ts';
import type { CounterAtTable } from '../counting/analysis.ts';
import { insures } from '../counting/plays.ts';
import { betAt } from '../counting/ramp.ts';
import type { System } from '../counting/systems.ts';
import type { Simulated } from './options.ts';
import { playbookOf } from './playbook.ts';

/** What the player does at one count. */
interface PlannedLevel {
  readonly count: number;
  /** In smallest bets; 0 sits the round out. */
  readonly bet: number;
  readonly insures: boolean;
  /** Its place among the plan's books. */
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
  /** In smallest bets. */
  readonly bankroll: number;
}

export function planOf(counter: CounterAtTable, options: Simulated): CasinoPlan {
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
