import type { VNode } from 'preact';
import type { Card } from '../../cards/card.ts';
import type { Pack } from '../../cards/pack.ts';
import { PlayingCard } from './playing-card.tsx';
import './card-row.css';

interface CardRowProps {
  /** A card that is `undefined` lies face down. */
  readonly cards: readonly (Card | undefined)[];
  readonly pack?: Pack;
  readonly motion?: 'deal' | 'flip';
}

/** Cards side by side, `--card-step` apart, or closer where there is no room for that. */
export function CardRow({ cards, pack, motion }: CardRowProps): VNode {
  return (
    <div class="card-row">
      {cards.map((card, order) => (
        <div key={card ?? order} class={motion && `card-${motion}`} style={{ '--order': order }}>
          <PlayingCard card={card} pack={pack} />
        </div>
      ))}
    </div>
  );
}
