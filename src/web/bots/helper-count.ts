/** More would heat a laptop for little gain. */
const MOST_THREADS = 8;

/** How many workers of its own the bots' worker may start for a search. */
export const helperCount: number =
  'Worker' in globalThis ? Math.min(navigator.hardwareConcurrency || 1, MOST_THREADS) - 1 : 0;
