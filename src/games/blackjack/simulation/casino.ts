import { itemAt } from '../../../core/errors.ts';
import { QuickRandom } from '../../../core/quick-random.ts';
import {
  addCounts,
  type Estimate,
  estimate,
  type SimulationSettings,
  type Simulator,
  simulate,
} from '../../../core/simulation.ts';
import { sum } from '../../../core/statistics.ts';
import { BET_UNIT } from '../casino/table.ts';
import { type CounterAtTable, deriveCounter } from '../counting/analysis.ts';
import { levelsOf, swing } from '../counting/levels.ts';
import { isBalanced, systemNamed } from '../counting/systems.ts';
import { chartValue, strategyChart } from '../odds/chart.ts';
import { PackedTable, RESULTS, WORST_LOSS } from './kernel.ts';
import { type CasinoSimulationOptions, type CheckedOptions, checkOptions } from './options.ts';
import { type CasinoPlan, planOf } from './plan.ts';

/** The rounds of one trip to the casino, over which ruin is measured. */
export const TRIP = 1000;

interface CasinoTally {
  /** The `rounds` of a `PackedTable`. */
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

/** The gain of a round, in minimum bets. */
export interface CasinoSimulation extends Estimate {
  /** The rounds dealt, and those of them that the player did not sit out. */
  readonly games: number;
  readonly played: number;
  /** The counting system's name, or its tags. */
  readonly system: string;
  /** The gain in 100 rounds. */
  readonly winPer100: number;
  /** SCORE, which is a million times (mean / deviation)². It is 0 if the mean is a loss. */
  readonly score: number;
  /** N0: the rounds after which the expected gain equals one standard deviation. Null at a loss. */
  readonly n0: number | null;
  /** What the mean tends to with flat bets and a shuffle before each round. */
  readonly exact: number;
  /** The mean first bet of the rounds played. */
  readonly meanBet: number;
  /** The chance of ever losing the bankroll, from the mean and the deviation. */
  readonly ruin: number;
  /** The share of trips of 1,000 rounds that lost it, if any trip was played. */
  readonly tripRuin: number | undefined;
  /** The gain per unit bet at each count, rounded down; the first and last include all beyond. */
  readonly byCount: readonly (Estimate & {
    readonly count: number;
    readonly games: number;
    readonly share: number;
  })[];
  /** How many of the rounds played ended with each gain per unit bet. */
  readonly results: readonly { readonly gain: number; readonly games: number }[];
}

/** The range of counts in the result: -6 to +6 for Hi-Lo, or all but the rarest running counts. */
function reportedCounts({ system, levels }: CounterAtTable): readonly [number, number] {
  const reach = Math.round(6 * Math.max(1, swing(system)));
  if (isBalanced(system)) return [-reach, reach];
  const most = Math.max(...levels.map(({ share }) => share));
  const usual = levels.filter(({ share }) => share > most / 10).map(({ count }) => count);
  return [Math.min(...usual), Math.max(...usual)];
}

function reportCasino(
  tally: CasinoTally,
  plan: CasinoPlan,
  [lowest, highest]: readonly [number, number],
): Omit<CasinoSimulation, 'exact'> {
  const cells = [...tally.rounds].flatMap((games, place) => {
    if (games === 0) return [];
    const { count, bet } = itemAt(plan.levels, Math.floor(place / RESULTS));
    const gain = ((place % RESULTS) - WORST_LOSS) / BET_UNIT;
    return [{ count: Math.max(lowest, Math.min(highest, count)), bet, gain, games }];
  });
  const played = cells.filter(({ bet }) => bet > 0);
  const gamesIn = (some: typeof cells): number => sum(some.map(({ games }) => games));
  const groups = (all: typeof cells, key: 'count' | 'gain'): [number, typeof cells][] =>
    [...new Set(all.map((cell) => cell[key]))]
      .sort((a, b) => a - b)
      .map((value) => [value, all.filter((cell) => cell[key] === value)]);
  const round = estimate(cells.map(({ bet, gain, games }) => [gain * bet, games]));
  const { mean, deviation } = round;
  const wins = mean > 0 && deviation > 0;
  return {
    games: gamesIn(cells),
    played: gamesIn(played),
    system: plan.system.name,
    ...round,
    winPer100: 100 * mean,
    score: wins ? 1e6 * (mean / deviation) ** 2 : 0,
    n0: wins ? (deviation / mean) ** 2 : null,
    meanBet: estimate(played.map(({ bet, games }) => [bet, games])).mean,
    ruin: mean > 0 ? Math.exp((-2 * mean * plan.bankroll) / deviation ** 2) : 1,
    tripRuin: tally.trips > 0 ? tally.ruined / tally.trips : undefined,
    byCount: groups(cells, 'count').map(([count, some]) => ({
      count,
      games: gamesIn(some),
      share: gamesIn(some) / gamesIn(cells),
      ...estimate(some.map(({ gain, games }) => [gain, games])),
    })),
    results: groups(played, 'gain').map(([gain, some]) => ({ gain, games: gamesIn(some) })),
  };
}

/** The player that the options describe. Indices take a second, so they are derived only if used. */
export async function counterFor(options: CheckedOptions): Promise<CounterAtTable> {
  if (options.indices > 0) {
    const counter = await deriveCounter(options);
    return { ...counter, plays: counter.plays.slice(0, options.indices) };
  }
  const system = systemNamed(options.system);
  const levels = levelsOf(system, options.decks, options.penetration);
  return { chart: strategyChart(options), system, levels, plays: [] };
}

/** Plays real shoes by the table's chart, with flat bets or as a counter. */
export async function simulateCasino(
  input: Partial<CasinoSimulationOptions>,
  settings: SimulationSettings<CasinoSimulation>,
): Promise<CasinoSimulation> {
  const options = checkOptions(input);
  const counter = await counterFor(options);
  const [plan, counts] = [planOf(counter, options), reportedCounts(counter)];
  const exact = chartValue(counter.chart);
  const report = (tally: CasinoTally): CasinoSimulation => ({
    ...reportCasino(tally, plan, counts),
    exact,
  });
  return simulate(casinoSimulator, plan, report, settings);
}
