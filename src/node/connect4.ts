// `tapis/connect4` as Node resolves it: the same, except that the solver also takes `threads`.
export * from '../games/connect4/index.ts';
export type { NodeSolverOptions as SolverOptions } from './solver.ts';
export { createNodeSolver as createSolver } from './solver.ts';
