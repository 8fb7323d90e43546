import type { VNode } from 'preact';
import type { Card } from '../../../../cards/card.ts';
import type { Pile } from '../../../../cards/pile.ts';
import { PlayingCard } from '../../../cards/playing-card.tsx';
import { settings, t } from '../../../shell/settings.ts';
import { words } from '../words.ts';
import type { Offer } from './form.ts';
import { MoveButton, useArrows } from './move-button.tsx';
import './hand.css';

interface HandProps {
  readonly cards: Pile;
  readonly offer: Offer;
  /** Whether the arrow keys move through the cards. They do not while the chooser is open. */
  readonly walkable: boolean;
  /** Called for a tap on a card that may not be played. */
  readonly onRefused: (card: Card) => void;
}

/** The viewer's cards in a fan, the legal ones raised. */
export function Hand({ cards, offer, walkable, onRefused }: HandProps): VNode {
  // In a past game the arrows step through the moves instead.
  const list = useArrows<HTMLUListElement>(walkable && offer.play !== undefined);
  const legal = cards.filter((card) => offer.moves.includes(card));
  return (
    <ul ref={list} class="jass-hand" aria-label={t(words.hand)} data-to-play={legal.length > 0}>
      {cards.map((card, order) => (
        <li
          key={card}
          class="card-deal"
          style={{ '--order': order, '--from-middle': order - (cards.length - 1) / 2 }}
        >
          <MoveButton
            offer={offer}
            moves={[card]}
            onPress={() => (legal.includes(card) ? offer.play?.(card) : onRefused(card))}
          >
            <PlayingCard card={card} pack={settings.value.pack} />
          </MoveButton>
        </li>
      ))}
    </ul>
  );
}
