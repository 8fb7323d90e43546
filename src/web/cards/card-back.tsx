import type { JSX } from 'preact';
import { SUITS } from '../../cards/card.ts';
import { Pip } from './suit-sign.tsx';

/** Lozenges in staggered rows, woven like a rug. One path keeps a pile of backs cheap to draw. */
const WEAVE = Array.from({ length: 15 }, (_, row) => {
  const count = row % 2 === 0 ? 6 : 5;
  const lozenge = (column: number): string =>
    `M${(column - (count - 1) / 2) * 30} ${(row - 7) * 18 - 12}l10 12-10 12-10-12z`;
  return Array.from({ length: count }, (_, column) => lozenge(column)).join('');
}).join('');

export function CardBack(): JSX.Element {
  return (
    <g class="card-back">
      <rect x="-111" y="-161" width="222" height="322" rx="12" fill="var(--back)" />
      <path d={WEAVE} fill="currentColor" opacity="0.22" />
      <g fill="var(--back)" stroke="currentColor" stroke-width="3">
        <rect x="-99" y="-149" width="198" height="298" rx="5" fill="none" />
        <path d="M0-90 72 0 0 90-72 0Z" />
      </g>
      {SUITS.map((suit, index) => (
        <g key={suit} transform={`rotate(${index * 90})`}>
          <Pip suit={suit} pack="french" x={0} y={index % 2 === 0 ? -34 : -29} size={32} />
        </g>
      ))}
    </g>
  );
}
