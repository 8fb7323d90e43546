import type { GameName } from '../../games/catalog.ts';
import { bataille } from './bataille/commands.ts';
import { blackjack } from './blackjack/commands.ts';
import { connect4 } from './connect4/commands.ts';
import type { GameCommand } from './game-command.ts';
import { jass } from './jass/commands.ts';

export const gameCommands: Readonly<Record<GameName, GameCommand>> = {
  blackjack,
  jass,
  connect4,
  bataille,
};
