import { type Player, randomPlayer } from '../../../core/game.ts';
import type { TableView } from '../round.ts';

/** The three weak levels of a form, around `medium`: a sound club player, by rules of thumb. */
export function levelsByRule<View extends TableView, Move>(
  medium: Player<View, Move>,
): Readonly<Record<'random' | 'easy' | 'medium', Player<View, Move>>> {
  // A beginner calls sensibly, but every other card is a whim.
  const easy: Player<View, Move> = (view, prompt) =>
    view.phase === 'playing' && prompt.random(2) === 0
      ? randomPlayer(view, prompt)
      : medium(view, prompt);
  return { random: randomPlayer, easy, medium };
}
