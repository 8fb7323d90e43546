import { whyNot } from '../../core/match.ts';
import { text, verbatim } from '../../core/text.ts';
import type { Description } from '../description.ts';
import type { Connect4Options } from './options.ts';
import { type Connect4Move, type Connect4State, connect4 } from './rules.ts';
import { narrate, rulesText, verdict } from './words.ts';

export const description: Description<Connect4Options, Connect4State, Connect4Move, Connect4State> =
  {
    game: connect4,
    rules: rulesText,
    narrate,
    verdict,
    // The view is the whole state.
    refusal: (state, column) => whyNot({ game: connect4, state }, column),
    presets: [
      {
        label: text('Square board, 8x8', 'Grille carrée, 8x8', 'Quadratisch, 8x8'),
        shortLabel: verbatim('8 × 8'),
        options: { size: '8x8' },
      },
      {
        label: text('Classic board, 7x6', 'Grille classique, 7x6', 'Klassisch, 7x6'),
        shortLabel: verbatim('7 × 6'),
        options: { size: '7x6' },
      },
      {
        label: text('Two people, 7x6', 'À deux, 7x6', 'Zu zweit, 7x6'),
        options: { size: '7x6' },
        people: 2,
      },
    ],
  };
