import { rateCards } from './card-features.as';
import { lowest, size } from './cards.as';
import { moves } from './network.as';
import { Position } from './position.as';
import { anyCard } from './random.as';

/** For each turn of the latest playout, its card plus 64 times its seat. */
export const playedOut = new StaticArray<u8>(36);

export function playNoted(position: Position, card: i32): void {
  playedOut[36 - size(position.live)] = <u8>(card | (position.seat << 6));
  position.play(card);
}

/** Plays to the end of the round by the network's first choices. */
export function playOut(position: Position): void {
  while (position.live) {
    const hand = position.hand(position.seat);
    const cards = position.legalIn(hand);
    const card = cards & (cards - 1) ? moves[rateCards(position, hand, cards)] : lowest(cards);
    playNoted(position, card);
  }
}

export function playAtRandom(position: Position): void {
  while (position.live) position.play(anyCard(position.legal()));
}
