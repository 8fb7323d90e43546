import { QuickRandom } from '../../../core/quick-random.ts';
import { addCounts, type Simulator } from '../../../core/simulation.ts';
import { BET_UNIT } from '../casino/table.ts';
import { PackedTable } from './kernel.ts';
import type { CasinoPlan } from './plan.ts';

/** The rounds of one trip to the casino, over which ruin is measured. */
export const TRIP = 1000;

export interface CasinoTally {
  /** As `PackedTable` counts them. */
  readonly rounds: Float64Array;
  readonly trips: number;
  readonly ruined: number;
}

export const casinoSimulator: Simulator<CasinoPlan, CasinoTally> = {
  name: 'casino',
  batchSize: () => 1000 * TRIP,
  play(plan, { seed, index, games }) {
    const table = new PackedTable(plan, new QuickRandom(seed, index));
    const trips = Math.floor(games / TRIP);
    let ruined = 0;
    for (let trip = 0; trip < trips; trip++) {
      if (table.play(TRIP) <= -plan.bankroll * BET_UNIT) ruined++;
    }
    table.play(games % TRIP);
    return { rounds: table.rounds, trips, ruined };
  },
  merge: (a, b) => ({
    rounds: addCounts(a.rounds, b.rounds),
    trips: a.trips + b.trips,
    ruined: a.ruined + b.ruined,
  }),
};
