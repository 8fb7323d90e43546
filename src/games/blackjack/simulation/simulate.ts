import { itemAt } from '../../../core/errors.ts';
import { readOptions } from '../../../core/options.ts';
import type { Estimate, SimulationSettings } from '../../../core/simulation.ts';
import { estimate, simulate } from '../../../core/simulation.ts';
import { sum } from '../../../core/statistics.ts';
import { BET_UNIT, tableOf } from '../casino/table.ts';
import { unitsAt } from '../counting.ts';
import { chartValue, strategyChart } from '../odds/chart.ts';
import { simpleOdds } from '../odds/odds.ts';
import type { CasinoPlan, CasinoTally } from './casino.ts';
import { COUNT_RANGE, casinoSimulator, RESULTS, WORST_LOSS } from './casino.ts';
import { type CasinoSimulationOptions, simulationFields } from './options.ts';
import { playbookOf } from './playbook.ts';
import { BEST_STAND, HIGHEST_SCORE, simpleSimulator } from './simple.ts';

/** The gain of a round, in smallest bets. */
export interface CasinoSimulation extends Estimate {
  readonly games: number;
  /** What the mean tends to with flat bets and a shuffle before each round. */
  readonly exact: number;
  readonly meanBet: number;
  /** The chance of ever losing the bankroll, from the mean and the deviation. */
  readonly ruin: number;
  /** The share of trips of 1,000 rounds that lost it, if any trip was played. */
  readonly tripRuin: number | undefined;
  /** The gain per unit bet at each true count, rounded down; the ends take in all beyond. */
  readonly byCount: readonly (Estimate & { readonly count: number; readonly games: number })[];
  /** How many rounds ended with each gain per unit bet. */
  readonly results: readonly { readonly gain: number; readonly games: number }[];
}

function reportCasino(tally: CasinoTally, plan: CasinoPlan, exact: number): CasinoSimulation {
  const cells = [...tally.rounds]
    .map((games, place) => ({
      count: Math.floor(place / RESULTS) - COUNT_RANGE,
      gain: ((place % RESULTS) - WORST_LOSS) / BET_UNIT,
      games,
    }))
    .filter(({ games }) => games > 0);
  const gamesIn = (some: typeof cells): number => sum(some.map(({ games }) => games));
  const groups = (key: 'count' | 'gain'): [number, typeof cells][] =>
    [...new Set(cells.map((cell) => cell[key]))]
      .sort((a, b) => a - b)
      .map((value) => [value, cells.filter((cell) => cell[key] === value)]);
  const bet = (count: number): number => unitsAt(count, plan.spread);
  const round = estimate(cells.map(({ count, gain, games }) => [gain * bet(count), games]));
  return {
    games: gamesIn(cells),
    ...round,
    exact,
    meanBet: estimate(cells.map(({ count, games }) => [bet(count), games])).mean,
    ruin: round.mean > 0 ? Math.exp((-2 * round.mean * plan.bankroll) / round.deviation ** 2) : 1,
    tripRuin: tally.trips > 0 ? tally.ruined / tally.trips : undefined,
    byCount: groups('count').map(([count, some]) => ({
      count,
      games: gamesIn(some),
      ...estimate(some.map(({ gain, games }) => [gain, games])),
    })),
    results: groups('gain').map(([gain, some]) => ({ gain, games: gamesIn(some) })),
  };
}

/** Plays real shoes by the table's chart, with flat bets or a Hi-Lo spread. */
export async function simulateCasino(
  input: Partial<CasinoSimulationOptions>,
  settings: SimulationSettings<CasinoSimulation>,
): Promise<CasinoSimulation> {
  const options = readOptions(simulationFields, input);
  const chart = strategyChart(options);
  const plan = { ...options, table: tableOf(options), book: playbookOf(chart) };
  const exact = chartValue(chart);
  return simulate(casinoSimulator, plan, (tally) => reportCasino(tally, plan, exact), settings);
}

/** The share of hands won in the sheet's game. */
export interface SimpleSimulation extends Estimate {
  readonly games: number;
  /** What the mean tends to. */
  readonly exact: number;
  /** By the score that the player stopped on. */
  readonly byScore: readonly { score: number; games: number; won: number }[];
}

/** Plays the sheet's game in the best way, each hand from a fresh deck. */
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
