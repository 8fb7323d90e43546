import { type Player, randomPlayer } from '../../../core/game.ts';
import { callByRule } from '../bots/calling.ts';
import { cardByRule } from '../bots/carding.ts';
import type { SearchSettings } from '../search/estimates.ts';
import type { JassMove, JassView } from './state.ts';

export type JassPlayer = Player<JassView, JassMove>;

/** A sound club player, by rules of thumb. */
const medium: JassPlayer = (view) => {
  const { contract } = view.round;
  return contract ? cardByRule(view, contract).card : callByRule(view);
};

/** A beginner: it calls sensibly, but every other card is a whim. */
const easy: JassPlayer = (view, prompt) =>
  view.round.contract && prompt.random(2) === 0 ? randomPlayer(view, prompt) : medium(view, prompt);

/** The search loads only once one of its levels has to move. */
function searcher(settings?: SearchSettings): JassPlayer {
  return async (view, prompt) =>
    (await import('../search/player.ts')).createPlayer(settings)(view, prompt);
}

/** What `best` may spend on a move. A front end that has more threads adds them as helpers. */
export const BEST = { milliseconds: 1000 } as const;

/** The computer players of Jass, by level. `hard` is repeatable; `best` thinks for up to a second. */
export const bots = {
  random: randomPlayer as JassPlayer,
  easy,
  medium,
  hard: searcher(),
  best: searcher(BEST),
} as const;
