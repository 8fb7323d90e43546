import type { JSX } from 'preact';
import type { Suit } from '../../cards/card.ts';
import type { Pack } from '../../cards/pack.ts';
import { SWISS_SIGNS } from './swiss-signs.tsx';

/** Like the Swiss signs, each fills a square of 100 around the origin. */
const FRENCH_SIGNS: Readonly<Record<Suit, string>> = {
  spades:
    'M0-50C10-30 44-12 44 13c0 24-30 30-40 9 1 14 5 22 14 28h-36c9-6 13-14 14-28-10 21-40 15-40-9C-44-12-10-30 0-50Z',
  diamonds: 'M0-52Q18-23 41 0 18 23 0 52-18 23-41 0-18-23 0-52Z',
  clubs:
    'M-10-8a22 22 0 1 1 20 0A22 22 0 1 1 4 19c1 16 5 25 14 31h-36c9-6 13-15 14-31A22 22 0 1 1-10-8Z',
  hearts: 'M0 48C-10 28-46 4-46-22c0-30 39-34 46-3 7-31 46-27 46 3C46 4 10 28 0 48Z',
};

interface SignProps {
  readonly suit: Suit;
  readonly pack: Pack;
}

interface PipProps extends SignProps {
  readonly x: number;
  readonly y: number;
  readonly size: number;
  readonly upsideDown?: boolean;
}

/** A suit's sign inside a drawing, centred on `x` and `y`. */
export function Pip({ suit, pack, x, y, size, upsideDown }: PipProps): JSX.Element {
  const Swiss = SWISS_SIGNS[suit];
  return (
    <g transform={`translate(${x} ${y}) scale(${(upsideDown ? -size : size) / 100})`}>
      {pack === 'swiss' ? <Swiss /> : <path d={FRENCH_SIGNS[suit]} fill="currentColor" />}
    </g>
  );
}

/** A suit's sign as large as the text around it. Screen readers skip it, so write the name too. */
export function SuitSign({ suit, pack }: SignProps): JSX.Element {
  return (
    <svg class={`suit-sign ink-${pack}-${suit}`} viewBox="-54 -54 108 108" aria-hidden="true">
      <Pip suit={suit} pack={pack} x={0} y={0} size={100} />
    </svg>
  );
}
