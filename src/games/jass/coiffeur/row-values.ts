// Estimates what an open row will bring later, and when passing pays. The network rates sample hands
// for every row, and dynamic programming over the sets of open rows does the rest.

import { deal } from '../../../cards/pile.ts';
import { itemAt } from '../../../core/errors.ts';
import { seededRandom, shuffle } from '../../../core/random.ts';
import { sum } from '../../../core/statistics.ts';
import { JASS_DECK } from '../contracts.ts';
import type { Kernel } from '../search/kernel.ts';
import { packCards, packMove } from '../search/setup.ts';
import { SEATS } from '../tricks.ts';
import type { Row } from './sheet.ts';

const SAMPLE_DEALS = 64;

/** The contracts that can fill a row, as a bit mask. */
export function packRow({ contracts }: Row): number {
  return contracts.reduce((calls, contract) => calls | (1 << packMove(contract)), 0);
}

function mean(values: readonly number[]): number {
  return sum(values) / values.length;
}

/** The worth of a sheet's rows to a team that has some of them open. */
export class RowValues {
  /** By row and sample hand, what the hand would score there. */
  readonly #scores: readonly (readonly number[])[];
  /** By set of open rows, what they are expected to bring in all. */
  readonly #worth = new Map([[0, 0]]);

  constructor(kernel: Kernel, rows: readonly Row[]) {
    const random = seededRandom(1);
    const deals = Array.from({ length: SAMPLE_DEALS }, () => shuffle(JASS_DECK, random));
    const hands = deals.flatMap((cards) => deal(cards, SEATS)).map(packCards);
    this.#scores = rows.map((row) =>
      hands.map(
        (hand) => row.multiplier * kernel.promisedPoints(kernel.rateContracts(hand, packRow(row))),
      ),
    );
  }

  /** What the open rows are expected to bring in all. */
  worth(open: readonly Row[]): number {
    return this.#worthOf(setOf(open));
  }

  /** The cost of using a row now: how much less the open rows are worth without it. */
  cost(open: readonly Row[], row: Row): number {
    const set = setOf(open);
    return this.#worthOf(set) - this.#worthOf(set & ~setOf([row]));
  }

  /** By sample hand, what its best row brings beyond that row's cost. */
  gains(open: readonly Row[]): number[] {
    const set = setOf(open);
    return this.#totals(set).map((total) => total - this.#worthOf(set));
  }

  /** By sample hand, what it scores in its best row plus the worth of the others. */
  #totals(set: number): number[] {
    const totals = itemAt(this.#scores, 0).map(() => -Infinity);
    for (const [row, scores] of this.#scores.entries()) {
      if (!(set & (1 << row))) continue;
      const rest = this.#worthOf(set & ~(1 << row));
      scores.forEach((points, hand) => {
        totals[hand] = Math.max(itemAt(totals, hand), points + rest);
      });
    }
    return totals;
  }

  /** A team sees about two hands for each row that it fills, and takes the first if it is above average. */
  #worthOf(set: number): number {
    let worth = this.#worth.get(set);
    if (worth === undefined) {
      const totals = this.#totals(set);
      const second = mean(totals);
      worth = mean(totals.map((first) => Math.max(first, second)));
      this.#worth.set(set, worth);
    }
    return worth;
  }
}

function setOf(rows: readonly Row[]): number {
  return sum(rows.map(({ multiplier }) => 1 << (multiplier - 1)));
}

/** Someone who is asked to choose: their team, and the gains of the hands that they might hold. */
interface Asked {
  readonly team: number;
  readonly gains: readonly number[];
}

/**
 * By turn, the least gain worth choosing for: what a pass is worth, given that the later players
 * reason alike. If all pass, the first must choose with a hand that was below its own threshold.
 */
export function thresholdsOf(asked: readonly Asked[]): number[] {
  const first = itemAt(asked, 0);
  const thresholds = asked.map(() => 0);
  for (let refinement = 0; refinement < 8; refinement++) {
    const passed = first.gains.filter((gain) => gain < itemAt(thresholds, 0));
    let value = passed.length > 0 ? mean(passed) : Math.min(...first.gains);
    for (const [turn, { team, gains }] of [...asked.entries()].reverse()) {
      const sign = team === first.team ? 1 : -1;
      const threshold = sign * value;
      thresholds[turn] = threshold;
      value = sign * mean(gains.map((gain) => Math.max(gain, threshold)));
    }
  }
  return thresholds;
}
