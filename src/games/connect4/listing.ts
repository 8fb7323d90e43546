import { text } from '../../core/text.ts';
import type { Listing } from '../description.ts';
import type { Connect4Options } from './options.ts';
import type { Connect4Move, Connect4State } from './rules.ts';

export const connect4: Listing<Connect4Options, Connect4State, Connect4Move, Connect4State> = {
  title: text('Puissance 4', 'Puissance 4', 'Vier gewinnt'),
  tagline: text('Line up four discs', 'Alignez quatre pions', 'Vier Steine in eine Reihe'),
  aliases: ['puissance4'],
  opponent: 'bots',
  levels: ['first', 'random', 'easy', 'medium', 'hard', 'best'],
  description: () => import('./description.ts'),
  bots: () => import('./bots.ts'),
  engine: () => import('./engine.ts'),
  tasks: () => import('./tasks.ts'),
};
