import { readOptions } from '../../../core/options.ts';
import { sum } from '../../../core/statistics.ts';
import { fullShoe, type Table, tableOf } from '../casino/table.ts';
import { chartFrom, chartValue } from '../odds/chart.ts';
import { openings, roundValue } from '../odds/round.ts';
import { countsOf, less, TEN, VALUES } from '../odds/shoe.ts';
import { IndexSurvey, SAMPLED_COUNTS } from './indices.ts';
import { type Level, levelsOf, shoeAt, swing } from './levels.ts';
import { type CountingOptions, countingFields } from './options.ts';
import type { Counter } from './plays.ts';
import { SUIT_VALUES, type System, systemNamed } from './systems.ts';

/** Is told how many shoes have been computed. If it throws, the work stops. */
type OnProgress = (done: number, total: number) => void | Promise<void>;

/** A counter at one table, with every index play that earns anything, the most valuable first. */
export interface CounterAtTable extends Counter {
  readonly system: System;
  readonly levels: readonly Level[];
}

/** Computes the chart and the index plays of a system. Any other options are ignored. */
export async function deriveCounter(
  options: Partial<Table> & CountingOptions,
  onProgress?: OnProgress,
): Promise<CounterAtTable> {
  const { system: name, penetration } = options;
  const read = readOptions(countingFields, { system: name, penetration });
  const [system, table] = [systemNamed(read.system), tableOf(options)];
  const full = countsOf(fullShoe(table.decks));
  const offTheTop = openings(table, full);
  const chart = chartFrom(table, offTheTop);
  const survey = new IndexSurvey(chart, system);
  survey.add(0, offTheTop);
  for (const [done, sampled] of SAMPLED_COUNTS.entries()) {
    await onProgress?.(done, SAMPLED_COUNTS.length);
    const trueCount = sampled * swing(system);
    survey.add(trueCount, openings(table, shoeAt(system, full, trueCount)));
  }
  const levels = levelsOf(system, table.decks, read.penetration);
  return { chart, system, levels, plays: survey.plays(levels) };
}

export interface CountAnalysis extends CounterAtTable {
  /** The expected gain of a round from a full shoe, for a player who follows the chart. */
  readonly chartEv: number;
  /** The effects of removal, from ace to ten: how one card less changes the value of a round. */
  readonly effects: readonly number[];
  /** The correlation of the tags with those effects, and with a count of the tens alone. */
  readonly bettingCorrelation: number;
  readonly insuranceCorrelation: number;
}

/** Pearson's correlation over the cards of a deck. Both lists run from the ace to the ten. */
export function correlation(a: readonly number[], b: readonly number[]): number {
  const centred = (byValue: readonly number[]): number[] => {
    const cards = SUIT_VALUES.map((value) => byValue[value - 1] ?? 0);
    return cards.map((it) => it - sum(cards) / cards.length);
  };
  const dot = (x: number[], y: number[]): number => sum(x.map((it, card) => it * (y[card] ?? 0)));
  const [x, y] = [centred(a), centred(b)];
  return dot(x, y) / Math.sqrt(dot(x, x) * dot(y, y));
}

/** Adds the effects of removal and the correlations to what `deriveCounter` computes. */
export async function analyseCount(
  options: Partial<Table> & CountingOptions,
  onProgress?: OnProgress,
): Promise<CountAnalysis> {
  const steps = SAMPLED_COUNTS.length + VALUES.length;
  const counter = await deriveCounter(options, (done) => onProgress?.(done, steps));
  const table = tableOf(options);
  const full = countsOf(fullShoe(table.decks));
  const effects: number[] = [];
  for (const value of VALUES) {
    await onProgress?.(SAMPLED_COUNTS.length + effects.length, steps);
    effects.push(roundValue(openings(table, less(full, value))) - counter.chart.ev);
  }
  const { tags } = counter.system;
  const onInsurance = VALUES.map((value) => (value === TEN ? -1 : 0));
  return {
    ...counter,
    chartEv: chartValue(counter.chart),
    effects,
    bettingCorrelation: correlation(tags, effects),
    insuranceCorrelation: correlation(tags, onInsurance),
  };
}
