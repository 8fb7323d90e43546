import type { Suit } from '../../../cards/card.ts';

/** The few flat colours of a stencilled pack. */
export const PAINT = {
  black: '#23201f',
  white: '#fffdf7',
  red: '#cf3430',
  gold: '#f6c232',
  orange: '#ee8f1f',
  green: '#3c9248',
  blue: '#2f62b5',
  brown: '#8a5127',
  grey: '#d9d6d0',
  skin: '#fbdcc0',
} as const;

/** The woodcut's black line, which everything is drawn with. */
export const OUTLINE = {
  stroke: PAINT.black,
  'stroke-linejoin': 'round',
  'stroke-linecap': 'round',
} as const;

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
