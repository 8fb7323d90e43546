import { text, verbatim } from '../../../core/text.ts';
import type { Connect4Options } from '../../../games/connect4/options.ts';
import type { Connect4Move, Connect4State } from '../../../games/connect4/rules.ts';
import { narrate, rulesText } from '../../../games/connect4/words.ts';
import type { Table } from '../table.ts';
import { Connect4Board } from './board.tsx';
import { words } from './words.ts';

/** Long enough for the person's disc to land before the computer's falls. */
const REPLY_MS = 500;

export const table: Table<Connect4Options, Connect4Move, Connect4State> = {
  Board: Connect4Board,
  rules: rulesText,
  keys: [
    ['1–9', words.dropKey],
    ['← →', words.chooseKey],
    ['u', words.undo],
  ],
  presets: {
    label: text('Board', 'Grille', 'Brett'),
    choices: [
      { label: verbatim('8 × 8'), options: { size: '8x8' } },
      { label: verbatim('7 × 6'), options: { size: '7x6' } },
    ],
  },
  maxPeople: 2,
  undoable: true,
  asksWhoStarts: true,
  pause: () => REPLY_MS,
  narrate: ({ steps, names }) =>
    steps.slice(-1).flatMap(({ before, after }) => narrate(before, after, names)),
  sound({ outcome, players }) {
    const [winner] = outcome?.winners ?? [];
    if (winner === undefined) return 'disc';
    return players[winner]?.kind === 'human' ? 'win' : 'loss';
  },
};
