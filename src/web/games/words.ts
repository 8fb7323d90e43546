import { text } from '../../core/text.ts';

/** What several tables say. */
export const tableWords = {
  newGame: text('New game', 'Nouvelle partie', 'Neues Spiel'),
  yourTurn: text('Your turn', 'À vous de jouer', 'Du bist dran'),
};
