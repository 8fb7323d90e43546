import type { Player } from '../../../core/game.ts';
import { levelsOf } from '../bots/levels.ts';
import { type DifferenzlerMove, type DifferenzlerView, predict } from './state.ts';
import { ruleOfThumb, steer } from './steering.ts';

const medium: Player<DifferenzlerView, DifferenzlerMove> = (view) => {
  const trump = view.round.contract;
  if (!trump) throw new TypeError('No seat moves before the trump suit is drawn');
  return view.phase === 'playing' ? steer(view, trump) : predict(ruleOfThumb(view.hand, trump));
};

/** The computer players of Differenzler, by level. */
export const bots = levelsOf<DifferenzlerView, DifferenzlerMove>(
  medium,
  () => import('./search.ts'),
);
