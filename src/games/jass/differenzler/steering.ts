// How a sound club player predicts, and then steers toward the prediction.

import { ACE, type Card, rankOf, type Suit } from '../../../cards/card.ts';
import { type Pile, without } from '../../../cards/pile.ts';
import { itemAt } from '../../../core/errors.ts';
import { type Contract, handPoints, isTrump } from '../contracts.ts';
import { ROUND_POINTS } from '../points.ts';
import { playableCards } from '../round.ts';
import { winningCard } from '../tricks.ts';
import { type DifferenzlerView, predictionOf, UNDER_TRUMP } from './state.ts';

/** Twice the points of one's trumps, plus 11 for each other ace. */
export function ruleOfThumb(hand: Pile, trump: Suit): number {
  const trumps = hand.filter((card) => isTrump(card, trump));
  const aces = without(hand, trumps).filter((card) => rankOf(card) === ACE);
  return Math.min(ROUND_POINTS, 2 * handPoints(trumps, trump) + 11 * aces.length);
}

export function steer(view: DifferenzlerView, trump: Suit & Contract): Card {
  const { round, hand, seat = 0 } = view;
  const lacking = (predictionOf(round, seat) ?? 0) - itemAt(round.taken, seat);
  const miss = (card: Card): number => {
    const cards = [...round.trick.cards, card];
    const now = winningCard(cards, trump) === card ? handPoints(cards, trump) : 0;
    return Math.abs(lacking - now - ruleOfThumb(without(hand, [card]), trump));
  };
  return playableCards(view, UNDER_TRUMP).reduce((a, b) => (miss(b) < miss(a) ? b : a));
}
