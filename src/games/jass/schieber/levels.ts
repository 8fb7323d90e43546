import type { Player } from '../../../core/game.ts';
import { cardByRule } from '../bots/carding.ts';
import { levelsOf } from '../bots/levels.ts';
import { callByRule } from './calling.ts';
import type { JassMove, JassView } from './state.ts';
import { declarer } from './state.ts';

export type JassPlayer = Player<JassView, JassMove>;

const medium: JassPlayer = (view) =>
  view.round.contract ? cardByRule(view, declarer(view.round)).card : callByRule(view);

/** The computer players of Jass, by level. `hard` is repeatable; `best` thinks for up to a second. */
export const bots = levelsOf<JassView, JassMove>(medium, () => import('./search.ts'));
