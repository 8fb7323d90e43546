import { integer } from '../../../core/options.ts';
import { text } from '../../../core/text.ts';
import { penetrationField, type Table, tableFields } from '../casino/table.ts';

export const simulationFields = {
  ...tableFields,
  penetration: penetrationField,
  spread: integer(
    text(
      'Hi-Lo spread: the top bet, in smallest bets (1: flat)',
      'Écart Hi-Lo : mise maximale, en mises de base (1 : mise fixe)',
      'Hi-Lo-Spread: Höchsteinsatz in Grundeinsätzen (1: fester Einsatz)',
    ),
    [1, 32],
    1,
  ),
  bankroll: integer(
    text('Bankroll, in smallest bets', 'Capital, en mises de base', 'Kapital in Grundeinsätzen'),
    [1, 1_000_000],
    100,
  ),
};

/** A table, its cut card, and how the player bets. */
export interface CasinoSimulationOptions extends Table {
  readonly penetration: number;
  /** The top bet of a Hi-Lo counter, in smallest bets; 1 is a flat bet. */
  readonly spread: number;
  /** In smallest bets. */
  readonly bankroll: number;
}
