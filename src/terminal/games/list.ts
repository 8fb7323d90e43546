import type { Match } from '../../core/match.ts';
import type { GameName } from '../../games/catalog.ts';
import { describeGame } from '../../games/catalog.ts';
import { bataille } from './bataille/commands.ts';
import { blackjack } from './blackjack/commands.ts';
import { connect4 } from './connect4/commands.ts';
import type { GameCommands } from './game-command.ts';
import { coiffeur, differenzler, jass } from './jass/commands.ts';
import type { LoadedGame, TerminalGame } from './terminal-game.ts';

export const gameCommands: Readonly<Record<GameName, GameCommands>> = {
  blackjack,
  jass,
  coiffeur,
  differenzler,
  connect4,
  bataille,
};

export async function loadForTerminal(
  { game, options }: Pick<Match, 'game' | 'options'>,
  flags?: object,
): Promise<LoadedGame> {
  const described = await describeGame(game.name);
  const { terminalGame } = await gameCommands[described.name].load(options, flags);
  return { ...described, ...(terminalGame as TerminalGame) };
}
