import { whyNot } from '../../../core/match.ts';
import { verbatim } from '../../../core/text.ts';
import type { Connect4Options } from '../../../games/connect4/options.ts';
import { type Connect4Move, type Connect4State, connect4 } from '../../../games/connect4/rules.ts';
import { narrate, rulesText } from '../../../games/connect4/words.ts';
import type { Table } from '../table.ts';
import { Connect4Board } from './board.tsx';
import { REPLY_MS } from './rack.tsx';
import { words } from './words.ts';

export const table: Table<Connect4Options, Connect4Move, Connect4State> = {
  Board: Connect4Board,
  rules: rulesText,
  keys: [
    ['1–9', words.dropKey],
    ['← →', words.chooseKey],
    ['u', words.undo],
  ],
  presets: {
    label: words.board,
    choices: [
      { label: verbatim('8 × 8'), options: { size: '8x8' } },
      { label: verbatim('7 × 6'), options: { size: '7x6' } },
    ],
  },
  coaching: { moveName: words.moveName, drawsAdvice: true, nothingHidden: true },
  maxPeople: 2,
  undoable: true,
  asksWhoStarts: true,
  // The view is the whole state.
  refusal: (state, column) => whyNot({ game: connect4, state }, column),
  pause: () => REPLY_MS,
  narrate: ({ steps, names }) =>
    steps.slice(-1).flatMap(({ before, after }) => narrate(before, after, names)),
  sound({ outcome, players, online, seat }) {
    const [winner] = outcome?.winners ?? [];
    if (winner === undefined) return 'disc';
    if (online === 'seated') return winner === seat ? 'win' : 'loss';
    return players[winner]?.kind === 'human' ? 'win' : 'loss';
  },
};
