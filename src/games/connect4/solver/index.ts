// The perfect Puissance 4 solver. README.md explains how it works.

export type { BestMove } from './best-moves.ts';
export type { Limits } from './budget.ts';
export { type ColumnValue, ranked } from './column-value.ts';
export { createHelper, type Helper, type Helpers, type HelperThread } from './helpers.ts';
export { isClassic, pliesToEnd, type Size, winScore } from './score.ts';
export { createSolver, isSmallDevice, type Solver, type SolverOptions } from './solver.ts';
