import { type Player, randomPlayer } from '../../../core/game.ts';
import type { TableView } from '../round.ts';
import type { SearchSettings } from '../search/estimates.ts';

/** What `best` may spend on a move. A front end that has more threads adds them as helpers. */
export const BEST = { milliseconds: 1000 } as const;

/**
 * A form's five levels. `medium` is a sound club player, by rules of thumb. The search loads only
 * once one of its levels has to move.
 */
export function levelsOf<View extends TableView, Move>(
  medium: Player<View, Move>,
  load: () => Promise<{ createPlayer(settings?: SearchSettings): Player<View, Move> }>,
): Readonly<Record<'random' | 'easy' | 'medium' | 'hard' | 'best', Player<View, Move>>> {
  const searcher =
    (settings?: SearchSettings): Player<View, Move> =>
    async (view, prompt) =>
      (await load()).createPlayer(settings)(view, prompt);
  // A beginner calls as `medium` does, but plays a random card half of the time.
  const easy: Player<View, Move> = (view, prompt) =>
    view.phase === 'playing' && prompt.random(2) === 0
      ? randomPlayer(view, prompt)
      : medium(view, prompt);
  return { random: randomPlayer, easy, medium, hard: searcher(), best: searcher(BEST) };
}
