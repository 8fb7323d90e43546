import { text } from '../../core/text.ts';
import type { Activity } from '../description.ts';

export const lessons: Activity = {
  name: 'lessons',
  group: 'learn',
  title: text('Lessons', 'Leçons', 'Lektionen'),
  tagline: text(
    'Learn how to win, step by step',
    'Apprenez à gagner, pas à pas',
    'Lerne Schritt für Schritt zu gewinnen',
  ),
};

export const puzzles: Activity = {
  name: 'puzzles',
  group: 'learn',
  title: text('Puzzles', 'Problèmes', 'Rätsel'),
  tagline: text(
    'Find the win in a few moves',
    'Trouvez comment gagner en quelques coups',
    'Finde den Sieg in wenigen Zügen',
  ),
};

export const analysis: Activity = {
  name: 'analysis',
  group: 'tools',
  title: text('Analysis', 'Analyse', 'Analyse'),
  tagline: text(
    'Who wins a position, and why',
    'Qui gagne une position, et pourquoi',
    'Wer eine Stellung gewinnt, und warum',
  ),
};
