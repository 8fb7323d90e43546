import { text, verbatim } from '../../core/text.ts';
import type { Listing } from '../description.ts';

export const blackjack: Listing = {
  title: verbatim('Blackjack'),
  tagline: text(
    'Get closer to 21 than the computer',
    "Approchez 21 de plus près que l'ordinateur",
    'Näher an 21 als der Computer',
  ),
  levels: ['random', 'easy', 'medium', 'hard', 'best'],
  noOpponent: true,
  description: () => import('./description.ts'),
  bots: () => import('./bots.ts'),
  engine: () => import('./coach.ts'),
  simulations: () => import('./simulation/report.ts'),
  tasks: () => import('./tasks.ts'),
};
