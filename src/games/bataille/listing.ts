import { text, verbatim } from '../../core/text.ts';
import type { Listing } from '../description.ts';

export const bataille: Listing = {
  title: verbatim('Bataille'),
  tagline: text(
    'War: the higher card takes the trick',
    'La plus forte carte remporte le pli',
    'Krieg: die höhere Karte sticht',
  ),
  aliases: ['war'],
  levels: ['random', 'easy', 'medium'],
  noOpponent: true,
  noDecisions: true,
  description: () => import('./description.ts'),
  bots: () => import('./rules.ts'),
  simulations: () => import('./simulation/report.ts'),
};
