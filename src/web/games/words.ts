import { itemAt } from '../../core/errors.ts';
import type { Seat } from '../../core/game.ts';
import { type Text, text } from '../../core/text.ts';
import type { AnyScene } from './web-game.ts';

/** The words that several games share. */
export const tableWords = {
  newGame: text('New game', 'Nouvelle partie', 'Neues Spiel'),
  start: text('Start', 'Commencer', 'Starten'),
  level: text("The computer's level", "Niveau de l'ordinateur", 'Stärke des Computers'),
  rematch: text('Rematch', 'Revanche', 'Revanche'),
  rematchAsked: text('Rematch requested', 'Revanche demandée', 'Revanche angefragt'),
  youWin: text('You win!', 'Vous avez gagné !', 'Du gewinnst!'),
  yourTurn: text('Your turn', 'À vous de jouer', 'Du bist dran'),
};

const you = text('You', 'Vous', 'Du');

type Seating = Pick<AnyScene, 'players' | 'names'> & Partial<Pick<AnyScene, 'online' | 'seat'>>;

/** A seat's name for a label. This device's only player is "You", unless they gave a name. */
export function plateName({ players, names, online, seat: own }: Seating, seat: Seat): Text {
  const player = itemAt(players, seat);
  const alone = players.filter(({ kind }) => kind === 'human').length === 1;
  const mine = online ? online === 'seated' && seat === own : alone;
  return mine && player.kind === 'human' && !player.name ? you : itemAt(names, seat);
}
