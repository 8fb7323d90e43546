import { itemAt } from '../../../core/errors.ts';
import type { Estimate, SimulationSettings } from '../../../core/simulation.ts';
import { estimate, simulate } from '../../../core/simulation.ts';
import { sum } from '../../../core/statistics.ts';
import { BET_UNIT } from '../casino/table.ts';
import { type CounterAtTable, deriveCounter } from '../counting/analysis.ts';
import { levelsOf, swing } from '../counting/levels.ts';
import { isBalanced, systemNamed } from '../counting/systems.ts';
import { chartValue, strategyChart } from '../odds/chart.ts';
import { simpleOdds } from '../odds/odds.ts';
import { type CasinoTally, casinoSimulator } from './casino.ts';
import { RESULTS, WORST_LOSS } from './kernel.ts';
import { type CasinoSimulationOptions, readSimulated, type Simulated } from './options.ts';
import { type CasinoPlan, planOf } from './plan.ts';
import { BEST_STAND, HIGHEST_SCORE, simpleSimulator } from './simple.ts';

/** The gain of a round, in smallest bets. */
export interface CasinoSimulation extends Estimate {
  /** The rounds dealt, and those of them that the player did not sit out. */
  readonly games: number;
  readonly played: number;
  /** The counting system's name, or its tags. */
  readonly system: string;
  /** The gain in 100 rounds. */
  readonly winPer100: number;
  /** What 100 rounds win for a bankroll of 10,000 and bets in the best proportion to it; 0 at a loss. */
  readonly score: number;
  /** The rounds after which the expected gain is one standard deviation; null at a loss. */
  readonly n0: number | null;
  /** What the mean tends to with flat bets and a shuffle before each round. */
  readonly exact: number;
  /** Over the rounds played. */
  readonly meanBet: number;
  /** The chance of ever losing the bankroll, from the mean and the deviation. */
  readonly ruin: number;
  /** The share of trips of 1,000 rounds that lost it, if any trip was played. */
  readonly tripRuin: number | undefined;
  /** The gain per unit bet at each count, rounded down; the ends take in all beyond. */
  readonly byCount: readonly (Estimate & {
    readonly count: number;
    readonly games: number;
    readonly share: number;
  })[];
  /** How many of the rounds played ended with each gain per unit bet. */
  readonly results: readonly { readonly gain: number; readonly games: number }[];
}

/** The counts that are told apart: Hi-Lo's from -6 to +6, or all but the rarest running counts. */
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

/** The player that the options describe. Deriving indices takes a second, so only one who uses them waits. */
export async function counterFor(options: Simulated): Promise<CounterAtTable> {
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
  const options = readSimulated(input);
  const counter = await counterFor(options);
  const [plan, counts] = [planOf(counter, options), reportedCounts(counter)];
  const exact = chartValue(counter.chart);
  const report = (tally: CasinoTally): CasinoSimulation => ({
    ...reportCasino(tally, plan, counts),
    exact,
  });
  return simulate(casinoSimulator, plan, report, settings);
}

/** The share of hands won in the simple game. */
export interface SimpleSimulation extends Estimate {
  readonly games: number;
  /** What the mean tends to. */
  readonly exact: number;
  /** By the score that the player stopped on. */
  readonly byScore: readonly { score: number; games: number; won: number }[];
}

/** Plays the simple game in the best way, each hand from a fresh deck. */
export async function simulateSimple(
  settings: SimulationSettings<SimpleSimulation>,
): Promise<SimpleSimulation> {
  const exact = simpleOdds().actions.draw ?? 0;
  function report(hands: Float64Array): SimpleSimulation {
    const byScore = Array.from({ length: HIGHEST_SCORE - BEST_STAND + 1 }, (_, step) => {
      const score = BEST_STAND + step;
      const won = itemAt(hands, HIGHEST_SCORE + score);
      return { score, games: won + itemAt(hands, HIGHEST_SCORE - score), won };
    });
    const [games, won] = [sum([...hands]), sum(byScore.map((row) => row.won))];
    const share = estimate([
      [1, won],
      [0, games - won],
    ]);
    return { games, ...share, exact, byScore };
  }
  return simulate(simpleSimulator, undefined, report, settings);
}
