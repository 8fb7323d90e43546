export { bots } from './bots.ts';
export type { BatailleOptions } from './options.ts';
export type { BatailleMove, BatailleState, BatailleView } from './rules.ts';
export { bataille } from './rules.ts';
