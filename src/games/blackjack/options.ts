import { integer } from '../../core/options.ts';
import { text } from '../../core/text.ts';

export interface BlackjackOptions {
  /** The game ends after this many hands. Without it, the player leaves at will. */
  readonly hands: number | undefined;
}

export const fields = {
  hands: integer(text('Number of hands', 'Nombre de mains', 'Anzahl Runden'), [1, 1000], undefined),
};
