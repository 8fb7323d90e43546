import { type Connect4Move, type Connect4State, sizeOf } from '../../../games/connect4/rules.ts';
import type { TerminalGame } from '../terminal-game.ts';
import { afterReview, extras, hint } from './coaching.ts';
import { dialogue, picture } from './dialogue.ts';
import { screen } from './screen.ts';
import { openPosition } from './solve-input.ts';

export const terminalGame: TerminalGame<Connect4State, Connect4Move, Connect4State> = {
  dialogue,
  screen,
  picture,
  hint,
  extras,
  afterReview,
  opening: ({ moves }, start) => openPosition(`${moves ?? ''}`, sizeOf(start)).played,
};
