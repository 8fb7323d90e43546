import type { Player } from '../../../core/game.ts';
import { cardByRule } from '../bots/carding.ts';
import { levelsOf } from '../bots/levels.ts';
import { rowByRule } from './calling.ts';
import type { CoiffeurMove, CoiffeurView } from './state.ts';

const medium: Player<CoiffeurView, CoiffeurMove> = (view) => {
  const { declarer } = view.round;
  return declarer === undefined ? rowByRule(view) : cardByRule(view, declarer).card;
};

/** The computer players of Coiffeur, by level. */
export const bots = levelsOf<CoiffeurView, CoiffeurMove>(medium, () => import('./search.ts'));
