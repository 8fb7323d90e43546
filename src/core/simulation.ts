import { type Bar, type Fact, type FigureStyle, percentage } from './figures.ts';
import { integer } from './options.ts';
import { SEED_RANGE, secureRandom } from './random.ts';
import { sum, Z_95 } from './statistics.ts';
import { joinedBy, type Text, text, verbatim } from './text.ts';

/** A share of the games. Its cards depend only on the seed and its index, not on the thread. */
export interface Batch {
  readonly seed: number;
  readonly index: number;
  readonly games: number;
}

/** A way to play very many games. Plans and tallies are plain data, so they can cross threads. */
export interface Simulator<Plan, Tally> {
  /** The simulator's name in a worker. */
  readonly name: string;
  /** A batch should take much longer than a message between threads, yet be quick to wait for. */
  batchSize(plan: Plan): number;
  play(plan: Plan, batch: Batch): Tally;
  /** The order of merging must not change the result, so tallies count in whole numbers. */
  merge(a: Tally, b: Tally): Tally;
}

/** Plays a batch somewhere else, such as on a worker thread. */
export type BatchRunner = (name: string, plan: unknown, batch: Batch) => Promise<unknown>;

export interface SimulationSettings<Result> {
  readonly games: number;
  /** The same seed gives the same result, however many threads share the work. */
  readonly seed?: number | undefined;
  /** Stops early; the result covers the games played so far. */
  readonly signal?: AbortSignal | undefined;
  /** @internal Without runners, the games are played on the calling thread. */
  readonly runners?: readonly BatchRunner[] | undefined;
  /** Called after each batch. `result` sums up the games so far. */
  readonly onProgress?: ((games: number, result: () => Result) => void) | undefined;
}

export const gamesField = integer(text('Games', 'Parties', 'Spiele'), [1, 1e11], 1_000_000);

/** Hands out batches to whichever runner is free, and keeps nothing but their running total. */
export async function simulate<Plan, Tally, Result>(
  simulator: Simulator<Plan, Tally>,
  plan: Plan,
  report: (tally: Tally) => Result,
  settings: SimulationSettings<Result>,
): Promise<Result> {
  const { seed = secureRandom(SEED_RANGE), signal, runners = [], onProgress } = settings;
  const games = gamesField.read(settings.games, 'games');
  const { name } = simulator;
  const batchSize = simulator.batchSize(plan);
  let total = simulator.play(plan, { seed, index: 0, games: 0 });
  let [started, played] = [0, 0];

  async function work(runner: BatchRunner): Promise<void> {
    // The first batch is always played, so that there is a result to give.
    while (started * batchSize < games && !(signal?.aborted && started > 0)) {
      const index = started++;
      const batch = { seed, index, games: Math.min(batchSize, games - index * batchSize) };
      const tally = (await runner(name, plan, batch)) as Tally;
      total = simulator.merge(total, tally);
      played += batch.games;
      onProgress?.(played, () => report(total));
    }
  }

  const here: BatchRunner = async (_name, _plan, batch) => {
    // The timer expires during the batch. Waiting for it lets a signal or a key press be handled.
    const pause = new Promise((resume) => setTimeout(resume));
    const tally = simulator.play(plan, batch);
    await pause;
    return tally;
  };
  await Promise.all((runners.length > 0 ? runners : [here]).map(work));
  return report(total);
}

/** Adds two lists of counts, element by element. */
export function addCounts(a: Float64Array, b: Float64Array): Float64Array {
  const [long, short] = a.length < b.length ? [b, a] : [a, b];
  return long.map((count, place) => count + (short[place] ?? 0));
}

export interface Estimate {
  readonly mean: number;
  /** The 95 % confidence interval of the mean. */
  readonly low: number;
  readonly high: number;
  /** The standard deviation of one game. */
  readonly deviation: number;
}

/** Takes each value with the number of games that gave it. Without games, every figure is 0. */
export function estimate(outcomes: readonly (readonly [value: number, games: number])[]): Estimate {
  const games = Math.max(1, sum(outcomes.map(([, count]) => count)));
  const mean = sum(outcomes.map(([value, count]) => value * count)) / games;
  const squares = sum(outcomes.map(([value, count]) => (value - mean) ** 2 * count));
  const deviation = Math.sqrt(squares / Math.max(1, games - 1));
  const margin = (Z_95 * deviation) / Math.sqrt(games);
  return { mean, low: mean - margin, high: mean + margin, deviation };
}

/** The line under a mean in a report. `margin` is half the width of its confidence interval. */
export function marginFact(margin: Text): Fact {
  const label = text('Margin of error (95 %)', "Marge d'erreur (95 %)", 'Fehlermarge (95 %)');
  return [label, joinedBy(' ', [verbatim('±'), margin])];
}

export function percentBar(label: Text, value: number, style?: FigureStyle): Bar {
  return { label, value, caption: percentage(value, style) };
}
