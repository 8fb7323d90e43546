import { itemAt } from '../../../core/errors.ts';
import type { JassMove, JassState, JassView } from '../../../games/jass/schieber/state.ts';
import { cardList } from '../../../games/jass/words.ts';
import type { TerminalGame } from '../terminal-game.ts';
import { afterRound, reviewLines } from './after-round.ts';
import { dialogue } from './dialogue.ts';
import { screen } from './screen.ts';

export const terminalGame: TerminalGame<JassState, JassMove, JassView> = {
  dialogue,
  screen,
  reveal: ({ hands }, names, language) =>
    hands.map(
      (hand, seat) => `${itemAt(names, seat)[language].padEnd(13)} ${cardList(hand, language)}`,
    ),
  remote: async (url, seconds) => (await import('./jass-kit/client.ts')).remoteBotAt(url, seconds),
  reviewLines,
  extras: afterRound,
};
