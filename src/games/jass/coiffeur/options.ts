import { choice } from '../../../core/options.ts';
import { text } from '../../../core/text.ts';

/** The size of Coiffeur's sheet. */
export interface CoiffeurOptions {
  /** Ten rows add Slalom and Guschti. */
  readonly rows: 8 | 10;
}

export const fields = {
  rows: choice(text('Rows', 'Lignes', 'Zeilen'), [
    [8, text('8 rows', '8 lignes', '8 Zeilen')],
    [
      10,
      text(
        '10, with Slalom and Guschti',
        '10, avec slalom et guschti',
        '10, mit Slalom und Guschti',
      ),
    ],
  ]),
};
