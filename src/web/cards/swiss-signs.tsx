// The suit signs of the Swiss-German pack, and the colours in which the whole pack is drawn.

import type { JSX } from 'preact';
import type { Suit } from '../../cards/card.ts';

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

/** Every shape has a black outline, as in a woodcut. */
export const OUTLINE = {
  stroke: PAINT.black,
  'stroke-linejoin': 'round',
  'stroke-linecap': 'round',
} as const;

/** A ring of round petals whose notches lie on a circle of `radius`. */
function petals(count: number, radius: number, turn: number): string {
  const notch = (index: number): string => {
    const angle = (2 * Math.PI * (index + turn)) / count;
    return `${(radius * Math.sin(angle)).toFixed(1)} ${(-radius * Math.cos(angle)).toFixed(1)}`;
  };
  const bulge = radius * Math.sin(Math.PI / count);
  const petal = (index: number): string =>
    `M0 0L${notch(index)}A${bulge} ${bulge} 0 0 1 ${notch(index + 1)}Z`;
  return Array.from({ length: count }, (_, index) => petal(index)).join('');
}

const [OUTER_PETALS, INNER_PETALS] = [petals(6, 35, 0.5), petals(6, 20, 0)];

function Rose(): JSX.Element {
  return (
    <g {...OUTLINE} stroke-width="3.5">
      <path d={OUTER_PETALS} fill={PAINT.orange} />
      <path d={INNER_PETALS} fill={PAINT.red} stroke-width="2.5" />
      <circle r="10" fill={PAINT.gold} stroke-width="2.5" />
    </g>
  );
}

function Acorn(): JSX.Element {
  return (
    <g {...OUTLINE} stroke-width="3.5">
      <path d="M-4 34q1 9-5 14l10 3q5-7 3-17" fill={PAINT.brown} />
      <path d="M-26 6C-30-22-18-41 0-50 18-41 30-22 26 6Z" fill={PAINT.gold} />
      <path d="M0-50C18-41 30-22 26 6H6C10-14 8-34 0-50Z" fill={PAINT.red} />
      <path d="M-34 3Q0-9 34 3C36 26 18 38 0 38S-36 26-34 3Z" fill={PAINT.green} />
      <path
        d="M-32 12q8 9 16-2 8 10 16-1 8 11 16 1 8 11 16 2M-22 24q7 8 14 0 8 8 16 0 7 8 14 0"
        fill="none"
        stroke-width="2.5"
      />
    </g>
  );
}

function Shield(): JSX.Element {
  const outline = 'M-40-42q20 7 40-6 20 13 40 6V2C40 26 20 40 0 50-20 40-40 26-40 2Z';
  return (
    <g {...OUTLINE} stroke-width="3.5">
      <path d={outline} fill={PAINT.gold} />
      <path d="M0-48q20 13 40 6V-2H0ZM0-2V50C-20 40-40 26-40-2Z" fill={PAINT.black} />
      <path d="M-5-24H5V-7H22V3H5V20H-5V3H-22V-7H-5Z" fill={PAINT.white} stroke-width="2.5" />
    </g>
  );
}

function Bell(): JSX.Element {
  return (
    <g {...OUTLINE} stroke-width="3.5">
      <circle cy="-39" r="10" fill={PAINT.red} />
      <circle cy="8" r="41" fill={PAINT.gold} />
      <path d="M-42-6Q0 2 42-6q5 8 0 17Q0 19-42 11q-5-9 0-17Z" fill={PAINT.blue} />
      <path d="M0 31V48" stroke-width="6" />
      <circle cy="29" r="5" fill={PAINT.black} />
      <path d="M-24-14q6-9 16-11" fill="none" stroke={PAINT.white} stroke-width="5" />
    </g>
  );
}

/** Each sign fills a square of 100 around the origin. */
export const SWISS_SIGNS: Readonly<Record<Suit, () => JSX.Element>> = {
  spades: Shield,
  diamonds: Acorn,
  clubs: Bell,
  hearts: Rose,
};
