// The perfect Puissance 4 solver. docs/solver.md is its manual.

export type { Limits } from './budget.ts';
export type { BestMove } from './choice.ts';
export { type ColumnValue, type RankedColumn, ranked } from './column-value.ts';
export { createHelper, type Helper, type Helpers, type HelperThread } from './helpers.ts';
export { isClassic, pliesToEnd, type Size, winScore } from './score.ts';
export { createSolver, isSmallDevice, type Solver, type SolverOptions } from './solver.ts';
