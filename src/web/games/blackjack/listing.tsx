import { text } from '../../../core/text.ts';
import { Fan } from '../../cards/fan.tsx';
import type { WebListing } from '../web-game.ts';
import { tableWords } from '../words.ts';

export const blackjack: WebListing = {
  Vignette: () => <Fan cards={['C4', 'D7', 'S13']} spread={16} />,
  load: () => import('./index.tsx'),
  pages: [
    {
      name: 'chart',
      title: text('Strategy', 'Stratégie', 'Strategie'),
      load: () => import('./study/chart.tsx'),
    },
    {
      name: 'count',
      title: text('Counting', 'Comptage', 'Zählen'),
      load: () => import('./study/count.tsx'),
    },
    {
      name: 'trainer',
      title: text('Trainer', 'Entraînement', 'Training'),
      load: () => import('./study/trainer.tsx'),
    },
    {
      name: 'simulation',
      title: tableWords.simulation,
      load: () => import('./study/simulation.tsx'),
    },
  ],
};
