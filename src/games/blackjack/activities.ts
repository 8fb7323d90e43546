import { text, verbatim } from '../../core/text.ts';
import type { Activity } from '../description.ts';

export const chart: Activity = {
  name: 'chart',
  group: 'learn',
  title: text('Strategy', 'Stratégie', 'Strategie'),
  tagline: text(
    'The best play for every hand',
    'Le meilleur coup pour chaque main',
    'Der beste Zug für jede Hand',
  ),
};

export const count: Activity = {
  name: 'count',
  group: 'learn',
  title: text('Counting', 'Comptage', 'Zählen'),
  tagline: text(
    'How to count cards, and what it gains',
    'Compter les cartes, et ce que cela rapporte',
    'Karten zählen, und was es bringt',
  ),
};

export const trainer: Activity = {
  name: 'trainer',
  group: 'learn',
  title: text('Trainer', 'Entraînement', 'Training'),
  tagline: text(
    'Drills in strategy and counting',
    'Des exercices de stratégie et de comptage',
    'Übungen zu Strategie und Zählen',
  ),
};

export const simulation: Activity = {
  name: 'simulation',
  group: 'tools',
  title: verbatim('Simulation'),
  tagline: text(
    'Measure the gain over millions of hands',
    'Mesurer le gain sur des millions de mains',
    'Den Gewinn über Millionen Runden messen',
  ),
};
