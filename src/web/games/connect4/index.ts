import type { Connect4Options } from '../../../games/connect4/options.ts';
import { type Connect4Move, type Connect4State, connect4 } from '../../../games/connect4/rules.ts';
import type { WebGame } from '../web-game.ts';
import { Connect4Board } from './board.tsx';
import { REPLY_MS } from './rack.tsx';
import { words } from './words.ts';

export const webGame: WebGame<Connect4Options, Connect4Move, Connect4State> = {
  Board: Connect4Board,
  keys: [
    ['1–9', words.dropKey],
    ['← →', words.chooseKey],
    ['k l', words.lineKey],
    ['u', words.undo],
  ],
  presetsLabel: words.board,
  maxPeople: 2,
  preview: connect4.play,
  pause: () => REPLY_MS,
  sound({ outcome, players, online, seat }) {
    const [winner] = outcome?.winners ?? [];
    if (winner === undefined) return 'disc';
    if (online === 'seated') return winner === seat ? 'win' : 'loss';
    return players[winner]?.kind === 'human' ? 'win' : 'loss';
  },
};
