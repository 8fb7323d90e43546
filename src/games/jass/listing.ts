import { text, verbatim } from '../../core/text.ts';
import type { Listing } from '../description.ts';

export const jass: Listing = {
  title: verbatim('Jass'),
  tagline: text(
    'Schieber, the Swiss game of tricks for two teams',
    'Le chibre : des plis, des atouts, deux équipes',
    'Schieber mit Trumpf, Weis und Stöck',
  ),
  levels: ['random', 'easy', 'medium', 'hard', 'best'],
  ratedByRounds: true,
  description: () => import('./description.ts'),
  bots: () => import('./bots/levels.ts'),
  engine: () => import('./engine.ts'),
  tasks: () => import('./search/playouts.ts'),
};
