import { choice } from '../../../core/options.ts';
import { text } from '../../../core/text.ts';

/** The size of Coiffeur's score sheet. */
export interface CoiffeurOptions {
  /** Ten rows add Slalom and Guschti. */
  readonly rows: 8 | 10;
}

const TEN_ROWS = text(
  '10 rows, with Slalom and Guschti',
  '10 lignes, avec slalom et guschti',
  '10 Zeilen, mit Slalom und Guschti',
);

export const ROW_CHOICES = [
  [8, text('8 rows', '8 lignes', '8 Zeilen')],
  [10, TEN_ROWS],
] as const;

export const fields = { rows: choice(text('Rows', 'Lignes', 'Zeilen'), ROW_CHOICES) };
