import { description } from '../../../games/connect4/description.ts';
import type { TerminalGameOf } from '../terminal-game.ts';
import { coach, extras } from './coaching.ts';
import { dialogue, picture } from './dialogue.ts';
import { prepare } from './new-game.ts';
import { screen } from './screen.ts';

export const terminalGame: TerminalGameOf<'connect4'> = {
  ...description,
  dialogue,
  screen,
  picture,
  coach,
  extras,
  prepare,
};
