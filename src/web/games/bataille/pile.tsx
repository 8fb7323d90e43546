import type { VNode } from 'preact';
import { PlayingCard } from '../../cards/playing-card.tsx';
import './pile.css';

/** One card is drawn for this many, which is enough to see a pile grow. */
const CARDS_PER_EDGE = 5;

/** A face-down pile, as thick as its count. The count itself is for the caller to write. */
export function Pile({ count }: { readonly count: number }): VNode {
  return (
    <div class="bataille-pile" aria-hidden="true">
      {Array.from({ length: Math.ceil(count / CARDS_PER_EDGE) }, (_, order) => (
        <div key={order} style={{ '--order': order }}>
          <PlayingCard />
        </div>
      ))}
    </div>
  );
}
