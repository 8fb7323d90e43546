// What is too slow for a page's thread.
import { analyseCount, deriveCounter } from './counting/analysis.ts';
import { type Chart, strategyChart } from './odds/chart.ts';

export { analyseCount, deriveCounter, strategyChart };

/** These functions, whether they run here or in a worker. */
export interface Tasks {
  strategyChart(...args: Parameters<typeof strategyChart>): Chart | Promise<Chart>;
  readonly deriveCounter: typeof deriveCounter;
  readonly analyseCount: typeof analyseCount;
}
