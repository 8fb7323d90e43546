import { rateCards } from './card-features.as';
import { lowest } from './cards.as';
import { moves } from './network.as';
import { Position } from './position.as';
import { anyCard } from './random.as';

/** Plays to the end of the round by the network's first choices. */
export function playOut(position: Position): void {
  while (position.live) {
    const hand = position.hand(position.seat);
    const cards = position.legalIn(hand);
    position.play(cards & (cards - 1) ? moves[rateCards(position, hand, cards)] : lowest(cards));
  }
}

export function playAtRandom(position: Position): void {
  while (position.live) position.play(anyCard(position.legal()));
}
