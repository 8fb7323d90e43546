import { text, verbatim } from '../../../core/text.ts';
import { chart, count, simulation, trainer } from '../../../games/blackjack/activities.ts';
import { Fan } from '../../cards/fan.tsx';
import type { WebListing } from '../web-game.ts';

export const blackjack: WebListing<'blackjack'> = {
  Vignette: () => <Fan cards={['C4', 'D7', 'S13']} spread={16} />,
  load: () => import('./index.tsx'),
  variants: [
    {
      params: { rules: 'simple' },
      title: text('Simple', 'Simple', 'Einfach'),
      tagline: text(
        'Draw or stand; aces count 1',
        "Tirez ou restez ; l'as vaut 1",
        'Ziehen oder bleiben; das Ass zählt 1',
      ),
    },
    {
      params: { rules: 'casino' },
      title: verbatim('Casino'),
      tagline: text(
        'With chips, doubles and splits',
        'Avec jetons, mises doublées et paires séparées',
        'Mit Chips, Verdoppeln und Teilen',
      ),
    },
  ],
  pages: [
    { ...chart, load: () => import('./study/chart.tsx') },
    { ...count, load: () => import('./study/count.tsx') },
    { ...trainer, load: () => import('./study/trainer.tsx') },
    { ...simulation, load: () => import('./study/simulation.tsx') },
  ],
};
