import { QuickRandom } from '../../../core/quick-random.ts';
import { addCounts, type Simulator } from '../../../core/simulation.ts';
import { BET_UNIT, cardsBehindCut, MAX_HANDS, type Table } from '../casino/table.ts';
import { unitsAt } from '../counting.ts';
import type { Playbook } from './playbook.ts';
import { PackedTable } from './round.ts';
import { PackedShoe } from './shoe.ts';

/** True counts are rounded down, and those beyond this on either side are taken together. */
export const COUNT_RANGE = 6;
/** Every hand doubled and lost, for one `BET_UNIT`. */
export const WORST_LOSS = 2 * MAX_HANDS * BET_UNIT;
export const RESULTS = 2 * WORST_LOSS + 1;
/** The rounds of one trip to the casino, over which ruin is measured. */
export const TRIP = 1000;

export interface CasinoPlan {
  readonly table: Table;
  readonly book: Playbook;
  readonly penetration: number;
  readonly spread: number;
  /** In smallest bets. */
  readonly bankroll: number;
}

export interface CasinoTally {
  /** Rounds, by true count before the deal and then by result for one `BET_UNIT`. */
  readonly rounds: Float64Array;
  readonly trips: number;
  readonly ruined: number;
}

function play(plan: CasinoPlan, games: number, random: QuickRandom): CasinoTally {
  const shoe = new PackedShoe(plan.table.decks, random);
  const table = new PackedTable(plan.table, plan.book, shoe);
  const cut = cardsBehindCut(plan.table.decks, plan.penetration);
  const counts = 2 * COUNT_RANGE + 1;
  const units = Int32Array.from({ length: counts }, (_, it) =>
    unitsAt(it - COUNT_RANGE, plan.spread),
  );
  const rounds = new Float64Array(counts * RESULTS);

  /** Returns the lowest that the bankroll fell, in chips. */
  function playTrip(length: number): number {
    let chips = 0;
    let lowest = 0;
    for (let round = 0; round < length; round++) {
      if (shoe.left <= cut) shoe.shuffle();
      // Shifted to be positive, so that dropping the fraction rounds down.
      const shifted = ((shoe.running * 52) / shoe.left + COUNT_RANGE) | 0;
      const count = Math.max(0, Math.min(counts - 1, shifted));
      const net = table.playRound();
      const place = count * RESULTS + WORST_LOSS + net;
      rounds[place] = (rounds[place] ?? 0) + 1;
      chips += net * (units[count] ?? 0);
      if (chips < lowest) lowest = chips;
    }
    return lowest;
  }

  const trips = Math.floor(games / TRIP);
  let ruined = 0;
  for (let trip = 0; trip < trips; trip++) {
    if (playTrip(TRIP) <= -plan.bankroll * BET_UNIT) ruined++;
  }
  playTrip(games % TRIP);
  return { rounds, trips, ruined };
}

export const casinoSimulator: Simulator<CasinoPlan, CasinoTally> = {
  name: 'casino',
  batchSize: () => 250 * TRIP,
  play: (plan, { seed, index, games }) => play(plan, games, new QuickRandom(seed, index)),
  merge: (a, b) => ({
    rounds: addCounts(a.rounds, b.rounds),
    trips: a.trips + b.trips,
    ruined: a.ruined + b.ruined,
  }),
};
