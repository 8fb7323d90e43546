import { chart, count, simulation, trainer } from '../../../games/blackjack/activities.ts';
import { Fan } from '../../cards/fan.tsx';
import type { WebListing } from '../web-game.ts';

export const blackjack: WebListing = {
  Vignette: () => <Fan cards={['C4', 'D7', 'S13']} spread={16} />,
  load: () => import('./index.tsx'),
  pages: [
    { ...chart, load: () => import('./study/chart.tsx') },
    { ...count, load: () => import('./study/count.tsx') },
    { ...trainer, load: () => import('./study/trainer.tsx') },
    { ...simulation, load: () => import('./study/simulation.tsx') },
  ],
};
