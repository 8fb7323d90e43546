import { compose, fold, frenchOf, type Language, type Text, text, verbatim } from '../core/text.ts';
import { type Card, type Rank, rankOf, SUITS, type Suit, suitOf } from './card.ts';

export const suitNames: Readonly<Record<Suit, Text>> = {
  spades: text('spades', 'pique', 'Pik'),
  diamonds: text('diamonds', 'carreau', 'Karo'),
  clubs: text('clubs', 'trèfle', 'Kreuz'),
  hearts: text('hearts', 'cœur', 'Herz'),
};

export const SUIT_SYMBOLS = { spades: '♠', diamonds: '♦', clubs: '♣', hearts: '♥' } as const;

/** Other names that players type, including those of the matching Swiss-German suits. */
const SUIT_ALIASES: Readonly<Record<Suit, readonly string[]>> = {
  spades: [
    's',
    'spade',
    'piques',
    'schaufel',
    'schaufeln',
    'schilte',
    'schilten',
    'shields',
    'ecus',
  ],
  diamonds: ['d', 'diamond', 'carreaux', 'ecke', 'ecken', 'eichel', 'eicheln', 'acorns', 'glands'],
  clubs: ['c', 'club', 'trefles', 'treff', 'schelle', 'schellen', 'bells', 'grelots'],
  hearts: ['h', 'heart', 'coeurs', 'herzen', 'rose', 'rosen', 'roses'],
};

/** All that a player may type for a suit, in any of the three languages. */
export function suitWords(suit: Suit): readonly string[] {
  return [...Object.values(suitNames[suit]), ...SUIT_ALIASES[suit], SUIT_SYMBOLS[suit]];
}

/** The suit that a word or symbol names. */
export function findSuit(typed: string): Suit | undefined {
  return SUITS.find((suit) => suitWords(suit).map(fold).includes(fold(typed)));
}

export const rankNames: Readonly<Record<Rank, Text>> = {
  1: text('ace', 'as', 'Ass'),
  2: text('two', 'deux', 'Zwei'),
  3: text('three', 'trois', 'Drei'),
  4: text('four', 'quatre', 'Vier'),
  5: text('five', 'cinq', 'Fünf'),
  6: text('six', 'six', 'Sechs'),
  7: text('seven', 'sept', 'Sieben'),
  8: text('eight', 'huit', 'Acht'),
  9: text('nine', 'neuf', 'Neun'),
  10: text('ten', 'dix', 'Zehn'),
  11: text('jack', 'valet', 'Bube'),
  12: text('queen', 'dame', 'Dame'),
  13: text('king', 'roi', 'König'),
};

const RANK_LETTERS: Readonly<Partial<Record<Rank, Text>>> = {
  1: verbatim('A'),
  11: text('J', 'V', 'B'),
  12: text('Q', 'D', 'D'),
  13: text('K', 'R', 'K'),
};

/** What a card shows in its corner: J Q K in English, V D R in French, B D K in German. */
export function rankIndex(rank: Rank): Text {
  return RANK_LETTERS[rank] ?? verbatim(rank);
}

/** "queen of hearts", "dame de cœur", "Herz-Dame". */
export function longName(card: Card): Text {
  return rankOfSuit(rankNames[rankOf(card)], suitNames[suitOf(card)]);
}

export function rankOfSuit(rank: Text, suit: Text): Text {
  return text(
    `${rank.en} of ${suit.en}`,
    `${rank.fr} ${frenchOf(suit.fr)}`,
    `${suit.de}-${rank.de}`,
  );
}

/** "Q♥", "D♥". */
export function shortName(card: Card): Text {
  return compose((language) => rankIndex(rankOf(card))[language] + SUIT_SYMBOLS[suitOf(card)]);
}

/** A card's long name in one language. */
export function cardName(card: Card, language: Language = 'en'): string {
  const name = longName(card)[language];
  // The Jass exercise sheet writes French suits in the plural: "dame de cœurs".
  return language === 'fr' ? name + (suitOf(card) === 'diamonds' ? 'x' : 's') : name;
}
