export { bots } from './bots.ts';
export type { BlackjackOptions } from './options.ts';
export type { BlackjackMove, BlackjackState, BlackjackView } from './rules.ts';
export { blackjack } from './rules.ts';
export { points, score } from './score.ts';
