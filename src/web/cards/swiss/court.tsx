import type { JSX } from 'preact';
import { JACK, KING, QUEEN, type Suit } from '../../../cards/card.ts';
import { Pip } from '../suit-sign.tsx';
import { LIVERIES, OUTLINE, PAINT } from './colours.ts';
import { King, Ober, Under } from './figures.tsx';

/** The Ober holds his sign high and the Under low: that is how they got their names. */
const COURTS = {
  [JACK]: { Figure: Under, title: 'UNDER', signHeight: -48 },
  [QUEEN]: { Figure: Ober, title: 'OBER', signHeight: -120 },
  [KING]: { Figure: King, title: 'KÖNIG', signHeight: -120 },
} as const;

interface SwissCourtProps {
  readonly rank: keyof typeof COURTS;
  readonly suit: Suit;
}

/** A double-headed figure, with its title on the band between the halves. */
export function SwissCourt({ rank, suit }: SwissCourtProps): JSX.Element {
  const { Figure, title, signHeight } = COURTS[rank];
  return (
    <>
      {[0, 180].map((angle) => (
        <g key={angle} transform={`rotate(${angle})`}>
          <g {...OUTLINE} stroke-width="2.2">
            <Figure {...LIVERIES[suit]} />
          </g>
          <Pip suit={suit} pack="swiss" x={70} y={signHeight} size={54} />
        </g>
      ))}
      <path d="M-102-15H102V15H-102Z" fill={PAINT.white} {...OUTLINE} stroke-width="2.2" />
      <text class="card-title" y="8">
        {title}
      </text>
    </>
  );
}
