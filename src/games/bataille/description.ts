import { text, verbatim } from '../../core/text.ts';
import type { Description } from '../description.ts';
import type { BatailleOptions } from './options.ts';
import {
  type BatailleMove,
  type BatailleState,
  type BatailleView,
  bataille,
  isOut,
} from './rules.ts';
import { narrate, rulesText, verdict } from './words.ts';

export const description: Description<BatailleOptions, BatailleState, BatailleMove, BatailleView> =
  {
    game: bataille,
    rules: rulesText,
    narrate,
    verdict,
    presets: [
      { label: text('32 cards', '32 cartes', '32 Karten'), options: {} },
      {
        label: text(
          'Short game, 5 cards each',
          'Partie courte, 5 cartes chacun',
          'Kurz, je 5 Karten',
        ),
        options: { each: 5 },
      },
      {
        label: text(
          '52 cards, classic battles',
          '52 cartes, batailles classiques',
          '52 Karten, klassisch',
        ),
        options: { cards: 52, battle: 'classic' },
      },
      {
        label: verbatim('CodinGame'),
        options: { cards: 52, battle: 'three-down', runOut: 'draw', pickup: 'seat-order' },
      },
    ],
    // Whoever is out has lost, even if the others never finish.
    tally: (view, seat) =>
      isOut(view, seat) && view.ending?.result !== 'draw'
        ? { won: 0, drawn: 0, lost: 1 }
        : undefined,
    summary: ({ ending, tricks, counts }) => ({
      ...ending,
      winner: ending?.result === 'win' ? ending.winner + 1 : undefined,
      tricks,
      counts,
    }),
  };
