import { text } from '../../core/text.ts';
import type { Listing } from '../description.ts';

export const connect4: Listing = {
  title: text('Puissance 4', 'Puissance 4', 'Vier gewinnt'),
  tagline: text('Line up four discs', 'Alignez quatre pions', 'Vier Steine in eine Reihe'),
  aliases: ['puissance4'],
  levels: ['first', 'random', 'easy', 'medium', 'hard', 'best'],
  levelNames: { first: text('first free column', 'première colonne libre', 'erste freie Spalte') },
  choosesStarter: true,
  description: () => import('./description.ts'),
  bots: () => import('./bots.ts'),
  engine: () => import('./engine.ts'),
  tasks: () => import('./tasks.ts'),
};
