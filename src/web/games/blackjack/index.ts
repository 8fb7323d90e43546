import type {
  SimpleMove,
  SimpleOptions,
  SimpleView,
} from '../../../games/blackjack/simple/rules.ts';
import { narrate, rulesText, words } from '../../../games/blackjack/simple/words.ts';
import type { Table } from '../table.ts';
import { BlackjackBoard, KEYS } from './board.tsx';

export const table: Table<SimpleOptions, SimpleMove, SimpleView> = {
  Board: BlackjackBoard,
  rules: rulesText,
  keys: [
    [KEYS.draw, words.draw],
    [KEYS.stand, words.stand],
    [KEYS.again, words.again],
  ],
  // Only the shuffle could wait, and the next card should be one key press away.
  pause: () => 0,
  narrate: ({ steps }) => steps.slice(-1).flatMap(({ before, after }) => narrate(before, after)),
  sound({ view, steps }) {
    const move = steps.at(-1)?.move;
    if (move === 'again') return 'shuffle';
    // After a stand, the board sounds the computer's cards as it turns them.
    if (move !== 'draw') return undefined;
    return view.result ? 'loss' : 'card';
  },
  tally: ({ view }) => ({ ...view.tally, drawn: 0 }),
};
