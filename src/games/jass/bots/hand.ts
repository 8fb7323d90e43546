// What a hand is worth under a contract, by rules of thumb.

import { ACE, JACK, KING, rankOf, SUITS, type Suit, suitOf } from '../../../cards/card.ts';
import type { Pile } from '../../../cards/pile.ts';
import { sum } from '../../../core/statistics.ts';
import { type AnyContract, type Contract, isContract, strength, trumpSuit } from '../contracts.ts';

export function ofSuit(hand: Pile, suit: Suit): Pile {
  return hand.filter((card) => suitOf(card) === suit);
}

/** Length counts most in trumps, then the jack, then the nine if it will not fall to the jack. */
function trumpTricks(trumps: Pile): number {
  const ranks = trumps.map(rankOf);
  const guardedNine = ranks.includes(JACK) || trumps.length >= 3;
  return (
    0.6 * trumps.length +
    0.3 * Math.max(0, trumps.length - 3) +
    (ranks.includes(JACK) ? 1.2 : 0) +
    (ranks.includes(9) ? (guardedNine ? 0.7 : 0.3) : 0) +
    (ranks.includes(ACE) ? 0.3 : 0)
  );
}

function sideTricks(cards: Pile): number {
  const ranks = cards.map(rankOf);
  const ace = ranks.includes(ACE);
  const king = ranks.includes(KING) && cards.length > 1;
  return (ace ? 0.7 : 0) + (king ? (ace ? 0.5 : 0.25) : 0);
}

function strengthsOf(cards: Pile, contract: Contract): number[] {
  return cards.map((card) => strength(card, contract)).sort((a, b) => b - a);
}

function mastersAmong(strengths: readonly number[]): number {
  return strengths.filter((value, index) => value === 8 - index).length;
}

/** Without trumps, the cards that nothing can beat when they are led from the top. */
export function sureTricks(hand: Pile, contract: AnyContract): number {
  const masters = (way: Contract): number =>
    sum(SUITS.map((suit) => mastersAmong(strengthsOf(ofSuit(hand, suit), way))));
  return isContract(contract)
    ? masters(contract)
    : Math.min(hand.length, masters('obenabe') + masters('undenufe'));
}

/** Without trumps, the masters take tricks, and so do the small cards once the others have none left. */
function noTrumpTricks(cards: Pile, contract: Contract): number {
  const strengths = strengthsOf(cards, contract);
  const masters = mastersAmong(strengths);
  const rest = cards.length - masters;
  const exhausts = masters >= (9 - cards.length) / 2;
  if (masters > 0 && exhausts) return masters + 0.7 * rest;
  const guarded = rest > 1 && strengths[masters] === 7 - masters;
  return masters + (guarded ? 0.45 : 0);
}

/** A rule of thumb for the tricks that a hand takes by itself under a contract. */
export function likelyTricks(hand: Pile, contract: Contract): number {
  const trump = trumpSuit(contract);
  return sum(
    SUITS.map((suit) => {
      const cards = ofSuit(hand, suit);
      if (!trump) return noTrumpTricks(cards, contract);
      return suit === trump ? trumpTricks(cards) : sideTricks(cards);
    }),
  );
}
