import { description } from '../../../games/connect4/description.ts';
import { sizeOf } from '../../../games/connect4/rules.ts';
import type { TerminalGameOf } from '../terminal-game.ts';
import { coach, extras } from './coaching.ts';
import { dialogue, picture } from './dialogue.ts';
import { screen } from './screen.ts';
import { openPosition } from './solve-input.ts';

export const terminalGame: TerminalGameOf<'connect4'> = {
  ...description,
  dialogue,
  screen,
  picture,
  coach,
  extras,
  opening: ({ moves }, start) => openPosition(`${moves ?? ''}`, sizeOf(start)).played,
};
