import type { Suit } from '../../../cards/card.ts';
import { PAINT } from './paints.ts';

/** The colours that a suit's court wears and its banner flies. */
export interface Livery {
  readonly coat: string;
  readonly trim: string;
  readonly hair: string;
}

export const LIVERIES: Readonly<Record<Suit, Livery>> = {
  spades: { coat: '#454a58', trim: PAINT.red, hair: PAINT.orange },
  diamonds: { coat: PAINT.green, trim: PAINT.red, hair: PAINT.brown },
  clubs: { coat: PAINT.blue, trim: PAINT.red, hair: PAINT.gold },
  hearts: { coat: PAINT.red, trim: PAINT.green, hair: PAINT.brown },
};
