// What is too slow for a page's thread.
export { analyseCount, deriveCounter } from './counting/analysis.ts';
export { strategyChart } from './odds/chart.ts';
