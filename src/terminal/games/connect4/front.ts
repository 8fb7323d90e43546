import { text } from '../../../core/text.ts';
import type { Connect4Move, Connect4State } from '../../../games/connect4/rules.ts';
import { narrate, rulesText, verdict } from '../../../games/connect4/words.ts';
import type { Front } from '../front.ts';
import { dialogue, picture } from './dialogue.ts';
import { screen } from './screen.ts';

export const front: Front<Connect4State, Connect4Move, Connect4State> = {
  dialogue,
  screen,
  rules: rulesText,
  narrate,
  verdict,
  picture,
  moveName: (column) =>
    text(`column ${column + 1}`, `colonne ${column + 1}`, `Spalte ${column + 1}`),
  seat: (players, { first }) => (first === 'computer' ? players.toReversed() : [...players]),
};
