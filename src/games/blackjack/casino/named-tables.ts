import { type Text, text, verbatim } from '../../../core/text.ts';
import { type Table, tableOf } from './table.ts';

export const namedTablesLabel = text('Casino table', 'Table de casino', 'Casinotisch');

/** Rules that are typical of a place, though every casino has its own. */
export const NAMED_TABLES: readonly { readonly name: Text; readonly table: Table }[] = [
  { name: text('Standard', 'Standard', 'Standard'), table: tableOf() },
  {
    name: verbatim('Las Vegas'),
    table: tableOf({ h17: true, surrender: true, resplitAces: true }),
  },
  { name: verbatim('Atlantic City'), table: tableOf({ decks: 8, surrender: true }) },
  { name: verbatim('Reno'), table: tableOf({ decks: 1, h17: true, double: '10-11', das: false }) },
  {
    name: text('Europe', 'Europe', 'Europa'),
    table: tableOf({ holeCard: false, double: '9-11', maxHands: 2 }),
  },
];
