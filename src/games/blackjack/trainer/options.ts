import { choice, flag, integer } from '../../../core/options.ts';
import { text } from '../../../core/text.ts';
import {
  type CountingOptions,
  countingFields,
  indicesField,
  USUAL_INDICES,
} from '../counting/options.ts';

export const trainerFields = {
  drill: choice(text('Drill', 'Exercice', 'Übung'), [
    ['chart', text('Strategy', 'Stratégie', 'Strategie')],
    ['running', text('Running count', 'Compte courant', 'Running Count')],
    ['true', text('True count', 'Compte réel', 'True Count')],
    ['indices', text('Index plays', 'Déviations', 'Abweichungen')],
  ]),
  ...countingFields,
  pace: integer(
    text('Milliseconds per card', 'Millisecondes par carte', 'Millisekunden pro Karte'),
    [100, 10_000],
    1000,
  ),
  indices: indicesField(1, USUAL_INDICES),
  count: flag(text('Show the count', 'Afficher le compte', 'Count anzeigen')),
};

export interface TrainerOptions extends CountingOptions {
  readonly drill: typeof trainerFields.drill.default;
  readonly system: string;
  /** How many of the most valuable plays the index drill asks. */
  readonly indices: number;
}
