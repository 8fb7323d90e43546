// The picture cards of the Swiss-German pack: the Banner, the Under, the Ober and the King.

import type { JSX } from 'preact';
import { JACK, KING, QUEEN, type Suit } from '../../cards/card.ts';
import { Pip } from './suit-sign.tsx';
import { OUTLINE, PAINT } from './swiss-signs.tsx';

/** The colours that a suit's court wears and its banner flies. */
interface Livery {
  readonly coat: string;
  readonly trim: string;
  readonly hair: string;
}

const LIVERIES: Readonly<Record<Suit, Livery>> = {
  spades: { coat: '#454a58', trim: PAINT.red, hair: PAINT.orange },
  diamonds: { coat: PAINT.green, trim: PAINT.red, hair: PAINT.brown },
  clubs: { coat: PAINT.blue, trim: PAINT.red, hair: PAINT.gold },
  hearts: { coat: PAINT.red, trim: PAINT.green, hair: PAINT.brown },
};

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

// Each figure is the upper half of a card: from the waist at -15 up to the frame at -152.

function Head(): JSX.Element {
  return (
    <>
      <path d="M-14-82h20v18h-20Z" fill={PAINT.skin} />
      <path d="M-24-116h40v18c0 14-9 23-20 23s-20-9-20-23Z" fill={PAINT.skin} />
      <path d="M-17-95h0M10-95h0" stroke="#f2a08c" stroke-width="8" />
      <path d="M-12-103h0M6-103h0" stroke-width="4.5" />
      <path d="M-17-109q5-3 9-1M2-110q5-2 9 1M-3-103l3 10h-4" fill="none" stroke-width="1.6" />
      <path d="M-9-86q5 4 11 0" fill="none" stroke-width="1.8" />
    </>
  );
}

/** A sleeve bent at the elbow, and a hand that lifts the suit's sign. */
function RaisedArm({ fill }: { readonly fill: string }): JSX.Element {
  return (
    <>
      <path d="M63-74c-6-7-8-14-5-20 7 3 16 3 24 0 2 8-1 14-6 20Z" fill={PAINT.skin} />
      <path d="M26-66c14 2 24 10 32 18l3-22h18c5 14 6 30 2 44-8 10-30 6-49-6Z" fill={fill} />
      <path d="M59-76h22v9H59Z" fill={PAINT.white} />
    </>
  );
}

function King({ coat, trim }: Livery): JSX.Element {
  return (
    <>
      <RaisedArm fill={coat} />
      <path d="M-70-15c0-34 20-52 50-57h32c24 4 34 26 36 57Z" fill={coat} />
      <path d="M-18-60h28l4 45h-36Z" fill={trim} />
      <path
        d="M-22-74c-14 2-26 7-34 16 6 12 18 16 28 16l-2 27h14l4-45ZM14-74c12 2 20 7 26 16-4 11-12 15-20 16l2 27H8L4-60Z"
        fill={PAINT.white}
      />
      <path
        d="M-42-58v4M-30-64v4M-25-51v4M-22-30v4M22-64v4M30-56v4M14-48v4M15-30v4"
        stroke-width="3.5"
      />
      <path d="M-26-118c-10 14-12 30-4 40h52c8-10 6-26-4-40Z" fill={PAINT.grey} />
      <Head />
      <path
        d="M-24-96c-2 22 8 38 20 48 12-10 22-26 20-48-4 8-10 8-20 4-10 4-16 4-20-4Z"
        fill={PAINT.grey}
      />
      <path d="M-9-84q5 3 10 0M-11-76l3 11M3-76 0-65" fill="none" stroke-width="1.6" />
      <path d="M-27-116l-6-26 16 12 13-16 13 16 16-12-6 26Z" fill={PAINT.gold} />
      <path d="M-28-122h48v8h-48Z" fill={PAINT.gold} />
      <circle cx="-4" cy="-130" r="3.5" fill={trim} stroke-width="1.5" />
      <circle cx="-4" cy="-30" r="7" fill={PAINT.gold} />
    </>
  );
}

function Ober({ coat, trim, hair }: Livery): JSX.Element {
  return (
    <>
      <RaisedArm fill={PAINT.gold} />
      <path d="M44-56l-6 18M55-47l-6 15M70-60v22" stroke={trim} stroke-width="4" />
      <path d="M-72-15c-4-28 10-46 36-52l6 52Z" fill={PAINT.gold} />
      <path d="M-50-52l-2 28M-61-42l-1 20" stroke={trim} stroke-width="4" />
      <path d="M-38-15l-4-50 24-7h28l24 7-2 50Z" fill={coat} />
      <path d="M-41-62l13-7 60 42v12H26Z" fill={PAINT.white} />
      <path d="M-25-118c-9 12-11 26-6 36h54c5-10 3-24-6-36Z" fill={hair} />
      <path
        d="M-30-76c-4 9 4 14 10 11 2 8 12 9 16 3 4 6 14 5 16-3 6 3 14-2 10-11Z"
        fill={PAINT.white}
      />
      <Head />
      <path
        d="M-4-92c-5-3-9 4-16-1 2 8 12 8 16 4 4 4 14 4 16-4-7 5-11-2-16 1Z"
        fill={hair}
        stroke-width="1.4"
      />
      <path d="M-24-120c0-30 38-30 40 0Z" fill={coat} />
      <path
        d="M8-124c-6-20-30-28-58-20 8 2 10 5 8 9 8-2 11 0 11 5 14-4 26-2 39 6Z"
        fill={PAINT.white}
      />
      <path d="M-42-113c14-14 58-17 76-6-18 8-56 4-76 6Z" fill={coat} />
      <circle cx="9" cy="-124" r="4.5" fill={PAINT.gold} />
    </>
  );
}

function Under({ coat, trim, hair }: Livery): JSX.Element {
  return (
    <>
      <path d="M-70-15c-2-28 10-46 34-52h60c16 4 24 24 26 52Z" fill={PAINT.white} />
      <path d="M-56-42q6 10 4 22" fill="none" stroke-width="1.6" />
      <path d="M-38-15l-2-51 22-6 14 22 14-22 20 6-1 51Z" fill={coat} />
      <path d="M-4-50v35" />
      <path d="M-13-40h0M5-40h0M-13-27h0M5-27h0" stroke={PAINT.gold} stroke-width="6.5" />
      <path d="M-25-118c-8 8-9 20-4 27h50c5-7 4-19-4-27Z" fill={hair} />
      <Head />
      <path d="M-19-75q15 9 30 0l2 7-13 7 7 13-11-5-10 5 6-13-13-7Z" fill={trim} />
      <path d="M-25-118v10q9-1 13-7 4 4 12-1 7 7 17 7v-9Z" fill={hair} stroke-width="1.6" />
      <path d="M-27-120c0-26 34-30 54-18 8 5 12 12 13 22-8-8-14-10-21-8v4Z" fill={coat} />
      <path d="M-28-124q24-7 48 0v9q-24-7-48 0Z" fill={PAINT.gold} />
      <circle cx="41" cy="-111" r="6.5" fill={trim} />
      <path d="M38-15c2-10 10-13 18-9 10 5 22 4 32-3 3 5-1 10-6 12Z" fill={PAINT.skin} />
    </>
  );
}
