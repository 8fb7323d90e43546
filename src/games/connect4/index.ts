export type { Board, Cell, Colour } from './board.ts';
export { canDrop, drop, emptyBoard, findFour, formatBoard } from './board.ts';
export { bots } from './bots.ts';
export { coach } from './coach/coach.ts';
export type { Connect4Options } from './options.ts';
export type { Connect4Move, Connect4State } from './rules.ts';
export { connect4, position } from './rules.ts';
export type { BestMove, ColumnValue, Limits, Solver, SolverOptions } from './solver/index.ts';
export { createHelper, createSolver, pliesToEnd } from './solver/index.ts';
