import { InputError } from '../core/errors.ts';
import { pick, type Random } from '../core/random.ts';
import { text } from '../core/text.ts';

/** In the order of the Jass exercise sheet, which is the order that cards sort in. */
export const SUITS = ['spades', 'diamonds', 'clubs', 'hearts'] as const;
/** A suit by its English name. */
export type Suit = (typeof SUITS)[number];

/** The Blackjack exercise sheet numbers the suits from 0 in this order. */
const NUMBERED_SUITS: readonly Suit[] = ['hearts', 'diamonds', 'spades', 'clubs'];

/** Lowest first, with the ace high. */
export const RANKS = [2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 1] as const;
/** 1 is the ace, and 11 to 13 are the jack, the queen and the king. */
export type Rank = (typeof RANKS)[number];

export const ACE = 1;
export const JACK = 11;
export const QUEEN = 12;
export const KING = 13;

export const SUIT_LETTERS = { spades: 'S', diamonds: 'D', clubs: 'C', hearts: 'H' } as const;
type SuitLetter = (typeof SUIT_LETTERS)[Suit];
const SUITS_BY_LETTER = { S: 'spades', D: 'diamonds', C: 'clubs', H: 'hearts' } as const;

/**
 * A card is its code: `S12` is the queen of spades. So it is immutable, equal by `===`, usable as a
 * key and its own JSON. It has no points or strength: each game gives those.
 */
export type Card = `${SuitLetter}${Rank}`;

/** The card of a suit (by name, or by the exercise sheet's number, 0 to 3) and a value (1 to 13). */
export function card(suit: Suit | number, value: number): Card {
  const named = typeof suit === 'number' ? NUMBERED_SUITS[suit] : SUITS.find((it) => it === suit);
  const rank = RANKS.find((it) => it === value);
  if (named && rank) return `${SUIT_LETTERS[named]}${rank}`;
  throw new InputError(
    text(
      `no card has suit ${suit} and value ${value}: suits run from 0 to 3, values from 1 to 13`,
      `aucune carte n'a la couleur ${suit} et la valeur ${value} : les couleurs vont de 0 à 3, les valeurs de 1 à 13`,
      `keine Karte hat Farbe ${suit} und Wert ${value}: Farben gehen von 0 bis 3, Werte von 1 bis 13`,
    ),
  );
}

/** A card's suit. */
export function suitOf(card: Card): Suit {
  return SUITS_BY_LETTER[card[0] as SuitLetter];
}

/** A card's number, from 1 for the ace to 13 for the king. */
export function rankOf(card: Card): Rank {
  return Number(card.slice(1)) as Rank;
}

/** The rank with the ace above the king: 2 to 14. */
export function aceHigh(card: Card): number {
  const rank = rankOf(card);
  return rank === ACE ? KING + 1 : rank;
}

export function isRed(suit: Suit): boolean {
  return suit === 'hearts' || suit === 'diamonds';
}

/** By suit (spades, diamonds, clubs, hearts), then by rank with the ace high. */
export function compareCards(a: Card, b: Card): number {
  return SUITS.indexOf(suitOf(a)) - SUITS.indexOf(suitOf(b)) || aceHigh(a) - aceHigh(b);
}

/** A deck of 32 starts at the sevens, and one of 36 at the sixes. */
export type DeckSize = 32 | 36 | 52;

/** A fresh deck, top card first, in the Blackjack exercise sheet's order: from `C13` down to `H1`. */
export function deck(size: DeckSize = 52): readonly Card[] {
  if (![32, 36, 52].includes(size)) throw new RangeError(`No deck has ${size} cards`);
  const ranks = RANKS.slice(-size / SUITS.length).sort((a, b) => a - b);
  return NUMBERED_SUITS.flatMap((suit) => ranks.map((rank) => card(suit, rank))).reverse();
}

/** A random card from a deck of that size. */
export function randomCard(size: DeckSize = 52, random?: Random): Card {
  return pick(deck(size), random);
}
