import { text } from '../../core/text.ts';
import type { Activity } from '../description.ts';

export const lessons: Activity = {
  name: 'lessons',
  group: 'learn',
  title: text('Learn Jass', 'Apprendre le jass', 'Jassen lernen'),
  tagline: text(
    'A guided round, in five minutes',
    'Une donne guidée, en cinq minutes',
    'Eine geführte Runde in fünf Minuten',
  ),
};

export const slate: Activity = {
  name: 'slate',
  group: 'tools',
  title: text('Slate', 'Ardoise', 'Jasstafel'),
  tagline: text(
    'Keep the score of a game with real cards',
    'Comptez les points de vos parties avec de vraies cartes',
    'Punkte aufschreiben, wenn ihr mit echten Karten jasst',
  ),
};
