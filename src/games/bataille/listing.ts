import { text, verbatim } from '../../core/text.ts';
import type { Listing } from '../description.ts';
import type { BatailleOptions } from './options.ts';
import type { BatailleMove, BatailleState, BatailleView } from './rules.ts';

export const bataille: Listing<BatailleOptions, BatailleState, BatailleMove, BatailleView> = {
  title: verbatim('Bataille'),
  tagline: text(
    'War: the higher card takes the trick',
    'La plus forte carte remporte le pli',
    'Krieg: die höhere Karte sticht',
  ),
  aliases: ['war'],
  opponent: 'luck',
  levels: ['medium'],
  description: () => import('./description.ts'),
  bots: () => import('./rules.ts'),
  simulations: () => import('./simulation/report.ts'),
};
