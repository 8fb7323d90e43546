import { text, verbatim } from '../../core/text.ts';
import type { Listing } from '../description.ts';

export const jass: Listing = {
  title: verbatim('Jass'),
  formTitle: text('Schieber', 'Chibre', 'Schieber'),
  tagline: text(
    'Schieber, the Swiss game of tricks for two teams',
    'Le chibre : des plis, des atouts, deux équipes',
    'Schieber mit Trumpf, Weis und Stöck',
  ),
  levels: ['random', 'easy', 'medium', 'hard', 'best'],
  ratedByRounds: true,
  description: () => import('./schieber/description.ts'),
  bots: () => import('./schieber/levels.ts'),
  engine: () => import('./schieber/engine.ts'),
  tasks: () => import('./search/playouts.ts'),
};
