import type { JSX } from 'preact';
import type { Suit } from '../../../cards/card.ts';
import { Pip } from '../suit-sign.tsx';
import { LIVERIES, OUTLINE, PAINT } from './colours.ts';

/** The Swiss ten: a flag that bears one sign. */
export function Banner({ suit }: { readonly suit: Suit }): JSX.Element {
  const { coat, trim } = LIVERIES[suit];
  return (
    <>
      <g {...OUTLINE} stroke-width="2.5">
        <path d="M-50-124h8V150h-8Z" fill={PAINT.brown} />
        <path d="M-46-160q14 22 0 38-14-16 0-38Z" fill={PAINT.gold} />
        <path
          d="M-42 30C-10 34 20 60 2 84s6 44 26 46C-8 146-34 112-16 84-4 64-22 50-42 48Z"
          fill={trim}
        />
        <path d="M-42-114c50-22 90 18 146-6-8 50 6 96-2 142-56 24-94-16-144 6Z" fill={coat} />
        <path
          d="M-30-103c42-13 76 16 120 0-5 40 5 78-1 116-46 14-78-15-119-3Z"
          fill={PAINT.white}
        />
      </g>
      <Pip suit={suit} pack="swiss" x={30} y={-46} size={92} />
      <text class="card-title" transform="translate(-62 92) rotate(-90)">
        BANNER
      </text>
    </>
  );
}
