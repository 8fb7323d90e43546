import { sumUp } from '../../../games/connect4/coach/summary.ts';
import { description } from '../../../games/connect4/description.ts';
import { connect4 } from '../../../games/connect4/rules.ts';
import { columnName } from '../../../games/connect4/words.ts';
import { standardCoach } from '../../coach/web-coach.ts';
import type { WebGameOf } from '../web-game.ts';
import { Connect4Board } from './board.tsx';
import { words } from './words.ts';

/** Long enough for the person's disc to land before the computer's falls. */
const REPLY_MS = 500;

export const webGame: WebGameOf<'connect4'> = {
  ...description,
  Board: Connect4Board,
  moveName: columnName,
  coach: {
    ...standardCoach(columnName),
    summarise: async (_record, reviewed) => sumUp(reviewed).facts,
  },
  keys: () => [
    ['1–9', words.dropKey],
    ['← →', words.chooseKey],
    ['k l', words.lineKey],
    ['u', words.undo],
  ],
  presetsLabel: words.board,
  preview: connect4.play,
  pause: () => REPLY_MS,
  sound({ outcome, players, online, seat }) {
    const [winner] = outcome?.winners ?? [];
    if (winner === undefined) return 'disc';
    if (online === 'seated') return winner === seat ? 'win' : 'loss';
    return players[winner]?.kind === 'human' ? 'win' : 'loss';
  },
};
