import type { VNode } from 'preact';
import type { Card } from '../../cards/card.ts';
import type { Pack } from '../../cards/pack.ts';
import { PlayingCard } from './playing-card.tsx';
import './fan.css';

interface FanProps {
  readonly cards: readonly (Card | undefined)[];
  /** The angle between two cards, in degrees. */
  readonly spread: number;
  readonly pack?: Pack;
}

/** A decorative fan of cards. Its parent must be a grid with one cell. */
export function Fan({ cards, spread, pack }: FanProps): VNode {
  return (
    <>
      {cards.map((card, index) => (
        <div
          key={index}
          class="fan-card"
          style={{ '--place': index - (cards.length - 1) / 2, '--spread': `${spread}deg` }}
        >
          <PlayingCard card={card} pack={pack} />
        </div>
      ))}
    </>
  );
}
