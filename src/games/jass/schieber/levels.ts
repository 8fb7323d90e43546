import type { Player } from '../../../core/game.ts';
import { cardByRule } from '../bots/carding.ts';
import { levelsByRule } from '../bots/levels.ts';
import type { SearchSettings } from '../search/estimates.ts';
import { callByRule } from './calling.ts';
import type { JassMove, JassView } from './state.ts';
import { declarer } from './state.ts';

export type JassPlayer = Player<JassView, JassMove>;

const medium: JassPlayer = (view) =>
  view.round.contract ? cardByRule(view, declarer(view.round)).card : callByRule(view);

/** The search loads only once one of its levels has to move. */
function searcher(settings?: SearchSettings): JassPlayer {
  return async (view, prompt) =>
    (await import('../search/player.ts')).createPlayer(settings)(view, prompt);
}

/** What `best` may spend on a move. A front end that has more threads adds them as helpers. */
export const BEST = { milliseconds: 1000 } as const;

/** The computer players of Jass, by level. `hard` is repeatable; `best` thinks for up to a second. */
export const bots = {
  ...levelsByRule(medium),
  hard: searcher(),
  best: searcher(BEST),
} as const;
