import { text, verbatim } from '../../core/text.ts';
import type { Listing } from '../description.ts';
import type { BlackjackOptions } from './options.ts';
import type { BlackjackMove, BlackjackState, BlackjackView } from './rules.ts';

export const blackjack: Listing<BlackjackOptions, BlackjackState, BlackjackMove, BlackjackView> = {
  title: verbatim('Blackjack'),
  tagline: text(
    'Get close to 21 without going over',
    'Approchez-vous de 21 sans dépasser',
    'Möglichst nahe an 21, aber nicht darüber',
  ),
  opponent: 'house',
  levels: ['random', 'easy', 'medium', 'hard', 'best'],
  description: () => import('./description.ts'),
  bots: () => import('./bots.ts'),
  engine: () => import('./coach.ts'),
  simulations: () => import('./simulation/report.ts'),
  tasks: () => import('./tasks.ts'),
};
