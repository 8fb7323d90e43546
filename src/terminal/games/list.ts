import type { Match } from '../../core/match.ts';
import { catalog, gameNamed } from '../../games/catalog.ts';
import { bataille } from './bataille/commands.ts';
import { blackjack } from './blackjack/commands.ts';
import { connect4 } from './connect4/commands.ts';
import type { CommandsByGame } from './game-command.ts';
import { coiffeur, differenzler, jass } from './jass/commands.ts';
import type { LoadedGame, TerminalGame } from './terminal-game.ts';

export const gameCommands: CommandsByGame = {
  blackjack,
  jass,
  coiffeur,
  differenzler,
  connect4,
  bataille,
};

export async function loadForTerminal(
  { game, options }: Pick<Match, 'game' | 'options'>,
  flags: object = {},
): Promise<LoadedGame> {
  const name = gameNamed(game.name);
  // The list has checked the game's types. The shared code does not need them.
  const { terminalGame } = await gameCommands[name].load(options as never, flags);
  return { name, ...catalog[name], ...(terminalGame as TerminalGame) };
}
