import { itemAt } from '../../core/errors.ts';
import type { Seat } from '../../core/game.ts';
import { type Text, text } from '../../core/text.ts';
import type { Scene } from './table.ts';

/** What several tables say. */
export const tableWords = {
  newGame: text('New game', 'Nouvelle partie', 'Neues Spiel'),
  youWin: text('You win!', 'Vous avez gagné !', 'Du gewinnst!'),
  computerWins: text('The computer wins.', "L'ordinateur a gagné.", 'Der Computer gewinnt.'),
  yourTurn: text('Your turn', 'À vous de jouer', 'Du bist dran'),
};

const you = text('You', 'Vous', 'Du');

/** A name that stands alone, outside any sentence, so the only person can be called "You". */
export function plateName(
  { players, names }: Pick<Scene<unknown, unknown, unknown>, 'players' | 'names'>,
  seat: Seat,
): Text {
  const player = itemAt(players, seat);
  const alone = players.filter(({ kind }) => kind === 'human').length === 1;
  return alone && player.kind === 'human' && !player.name ? you : itemAt(names, seat);
}
