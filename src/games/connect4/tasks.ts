// What a worker does for Puissance 4: it searches beside a solver, and sets puzzles.

import { createHelper } from './solver/index.ts';

export { setPuzzle } from './coach/puzzles.ts';

export const { join, probe } = createHelper();
