import { text, verbatim } from '../../core/text.ts';
import type { Description, Preset } from '../description.ts';
import type { BatailleOptions } from './options.ts';
import {
  type BatailleMove,
  type BatailleState,
  type BatailleView,
  bataille,
  isOut,
} from './rules.ts';
import { cardCount, narrate, rulesText, verdict } from './words.ts';

const presets: readonly Preset<BatailleOptions>[] = [
  { label: cardCount(32), options: {} },
  {
    label: text('Short: 5 cards each', 'Courte : 5 cartes chacun', 'Kurz: je 5 Karten'),
    options: { each: 5 },
  },
  {
    label: text('Classic, with 52 cards', 'Classique, à 52 cartes', 'Klassisch, mit 52 Karten'),
    options: { cards: 52, battle: 'classic' },
  },
  {
    label: verbatim('CodinGame'),
    options: { cards: 52, battle: 'three-down', runOut: 'draw', pickup: 'seat-order' },
  },
];

export const description: Description<BatailleOptions, BatailleState, BatailleMove, BatailleView> =
  {
    game: bataille,
    rules: rulesText,
    narrate,
    verdict,
    presets,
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
