import { text, verbatim } from '../../core/text.ts';
import type { Activity } from '../description.ts';

export const simulation: Activity = {
  name: 'simulation',
  group: 'tools',
  title: verbatim('Simulation'),
  tagline: text(
    'How long games last, and who wins them',
    'La durée des parties, et qui les gagne',
    'Wie lange Partien dauern und wer sie gewinnt',
  ),
};
