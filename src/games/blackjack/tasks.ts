// The functions that the web app runs in its worker, because they would freeze the page.
import type { ReviewedMove } from '../../core/coach.ts';
import type { Fact } from '../../core/figures.ts';
import { fromRecord, type GameRecord } from '../../core/record.ts';
import { analyseCount, deriveCounter } from './counting/analysis.ts';
import { type Chart, chartValue, strategyChart } from './odds/chart.ts';
import { reckon, reckoningFacts } from './reckoning.ts';
import { type BlackjackMove, blackjack } from './rules.ts';

export { analyseCount, chartValue, deriveCounter, strategyChart };

/** Splits the result of a reviewed game into skill and luck. */
export async function reckonRecord(
  record: GameRecord,
  reviewed: readonly ReviewedMove<BlackjackMove>[],
): Promise<readonly Fact[]> {
  return reckoningFacts(reckon(fromRecord(blackjack, record), reviewed));
}

/** These functions, whether they run here or in a worker. */
export interface Tasks {
  strategyChart(...args: Parameters<typeof strategyChart>): Chart | Promise<Chart>;
  chartValue(chart: Chart): number | Promise<number>;
  readonly deriveCounter: typeof deriveCounter;
  readonly analyseCount: typeof analyseCount;
}
