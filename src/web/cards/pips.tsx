import type { JSX } from 'preact';
import { ACE, type Rank, type Suit } from '../../cards/card.ts';
import type { Pack } from '../../cards/pack.ts';
import { Pip } from './suit-sign.tsx';

/** For each number, the heights of the pips in the two outer columns and in the middle one. */
const LAYOUTS: Readonly<Partial<Record<Rank, readonly [outer: number[], middle: number[]]>>> = {
  1: [[], [0]],
  2: [[], [-90, 90]],
  3: [[], [-100, 0, 100]],
  4: [[-90, 90], []],
  5: [[-95, 95], [0]],
  6: [[-100, 0, 100], []],
  7: [[-105, 0, 105], [-52]],
  8: [
    [-105, 0, 105],
    [-52, 52],
  ],
  9: [[-117, -42, 42, 117], [0]],
  10: [
    [-120, -38, 38, 120],
    [-79, 79],
  ],
};

/** Swiss signs are too wide to stand between the rows, so they line up in pairs. */
const SWISS_LAYOUTS: typeof LAYOUTS = {
  ...LAYOUTS,
  1: [[], [-62, 62]],
  6: [[-80, 0, 80], []],
  7: [[-42, 30, 102], [-108]],
  8: [[-105, -35, 35, 105], []],
  9: [[-63, -2, 59, 120], [-122]],
};

const COLUMN = 32;

interface PipsProps {
  readonly rank: Rank;
  readonly suit: Suit;
  readonly pack: Pack;
}

/** The face of a card without a figure. */
export function Pips({ rank, suit, pack }: PipsProps): JSX.Element {
  const [outer, middle] = (pack === 'swiss' ? SWISS_LAYOUTS : LAYOUTS)[rank] ?? [[], []];
  const places = [
    ...outer.flatMap((y) => [-COLUMN, COLUMN].map((x) => ({ x, y }))),
    ...middle.map((y) => ({ x: 0, y })),
  ];
  const size = pipSize(rank, pack);
  return (
    <>
      {places.map(({ x, y }) => (
        <Pip
          key={`${x} ${y}`}
          {...{ suit, pack, x, y, size }}
          upsideDown={y > 0 && (pack === 'french' || rank === ACE)}
        />
      ))}
    </>
  );
}

function pipSize(rank: Rank, pack: Pack): number {
  if (pack === 'swiss') return rank === ACE ? 112 : 59;
  if (rank === ACE) return 124;
  if (rank <= 3) return 68;
  return rank <= 8 ? 54 : 48;
}
