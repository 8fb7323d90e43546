import type { Player } from '../../core/game.ts';
import type { BatailleMove, BatailleView } from './rules.ts';

const playOn: Player<BatailleView, BatailleMove> = () => 'flip';

/** There is nothing to decide in Bataille, so every level plays alike: on to the end. */
export const bots = { random: playOn, easy: playOn, medium: playOn } as const;
