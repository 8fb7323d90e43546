// What a worker does for Puissance 4: it helps a solver to search, and it finds puzzles.

import { createHelper } from './solver/index.ts';

export { setPuzzle } from './coach/puzzles.ts';

export const { join, probe } = createHelper();
