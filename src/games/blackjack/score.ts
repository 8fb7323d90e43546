import { type Card, rankOf } from '../../cards/card.ts';
import type { Pile } from '../../cards/pile.ts';
import { sum } from '../../core/statistics.ts';

export const LIMIT = 21;

/** A card's value: 1 for an ace, 10 for a court card, and its number for any other. */
export function points(card: Card): number {
  return Math.min(rankOf(card), 10);
}

/** A hand's total in the simple game, where an ace is always 1. */
export function score(hand: Pile): number {
  return sum(hand.map(points));
}
