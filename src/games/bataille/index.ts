export type { BatailleOptions } from './options.ts';
export type { BatailleMove, BatailleState, BatailleView } from './rules.ts';
export { bataille, bots } from './rules.ts';
export { type BatailleSimulation, simulateBataille } from './simulation/simulate.ts';
