import { InputError } from '../core/errors.ts';
import { fold, type Language, quote, type Text, text } from '../core/text.ts';
import { type Card, deck, rankOf, SUIT_LETTERS, suitOf } from './card.ts';
import { cardName, rankIndex, SUIT_SYMBOLS, suitWords } from './names.ts';
import { indexInPack, PACKS, rankInPack } from './pack.ts';
import type { Pile } from './pile.ts';

const words = {
  unknown: (typed: string): Text =>
    text(
      `unknown card ${quote(typed)} (write for example S12, QS or Q♠)`,
      `carte inconnue : ${quote(typed)} (écrivez par exemple S12, QS ou D♠)`,
      `unbekannte Karte ${quote(typed)} (zum Beispiel S12, QS oder D♠)`,
    ),
  ambiguous: (typed: string): Text =>
    text(
      `ambiguous card ${quote(typed)}: D is diamonds unless it stands beside a suit symbol (write S12, QS or D♠)`,
      `carte ambiguë : ${quote(typed)} ; D désigne les carreaux, sauf à côté d'un symbole (écrivez S12, QS ou D♠)`,
      `mehrdeutige Karte ${quote(typed)}: D steht für Karo, ausser neben einem Farbsymbol (S12, QS oder D♠ schreiben)`,
    ),
  doubled: (card: Card): Text =>
    text(
      `card ${card} is given twice`,
      `la carte ${card} est donnée deux fois`,
      `die Karte ${card} kommt doppelt vor`,
    ),
  outside: (card: Card, size: number): Text =>
    text(
      `card ${card} is not in this game's deck of ${size}`,
      `la carte ${card} ne fait pas partie de ce jeu de ${size} cartes`,
      `die Karte ${card} gehört nicht zu diesem Spiel mit ${size} Karten`,
    ),
  tooMany: (card: Card, copies: number): Text =>
    text(
      `card ${card} is given more than ${copies} times`,
      `la carte ${card} est donnée plus de ${copies} fois`,
      `die Karte ${card} kommt mehr als ${copies}-mal vor`,
    ),
};

const OUTLINE_SYMBOLS = { spades: '♤', diamonds: '♢', clubs: '♧', hearts: '♡' } as const;

/** Every way to write a card: rank and suit in either order. */
function spellings(card: Card): string[] {
  const [rank, suit] = [rankOf(card), suitOf(card)];
  const index = rankIndex(rank);
  const ranks = [String(rank), index.en, ...(rank === 10 ? ['T'] : [])];
  const join = (ranks: readonly string[], mark: string): string[] =>
    ranks.flatMap((rank) => [rank + mark, mark + rank]);
  // French and German letters go with symbols only: beside a letter, D would be dame or diamonds.
  const anyRanks = [...ranks, index.fr, index.de];
  return [
    ...join(ranks, SUIT_LETTERS[suit]),
    ...join(anyRanks, SUIT_SYMBOLS[suit]),
    ...join(anyRanks, OUTLINE_SYMBOLS[suit]),
  ];
}

// Both are built on first use.
let cardsBySpelling: ReadonlyMap<string, Card> | undefined;
let cardsByName: ReadonlyMap<string, Card> | undefined;

function squeezed(name: string): string {
  return fold(name).replace(/[\s_'’\p{Pd}]/gu, '');
}

/** A suit's name with a rank's name or index, from either pack and in any language. */
function namesOf(card: Card): string[] {
  const rank = rankOf(card);
  const worded = PACKS.flatMap((pack) => [rankInPack(rank, pack), indexInPack(rank, pack)]);
  const ranks = new Set(worded.flatMap((name) => Object.values(name)));
  return suitWords(suitOf(card))
    .filter((suit) => suit.length > 1)
    .flatMap((suit) =>
      [...ranks].flatMap((it) => [
        suit + it,
        ...['', 'of', 'de', 'd'].map((link) => it + link + suit),
      ]),
    );
}

function findNamed(typed: string): Card | undefined {
  cardsByName ??= new Map(
    deck().flatMap((card) => namesOf(card).map((it) => [squeezed(it), card])),
  );
  return cardsByName.get(squeezed(typed));
}

/** Reads `S12`, `SQ`, `QS`, `Q♠`, `D♠`, `10H`, `TH`, or a name such as `Rosen-Under`, in any letter case. */
export function parseCard(typed: string): Card {
  cardsBySpelling ??= new Map(deck().flatMap((card) => spellings(card).map((it) => [it, card])));
  // Phones add a variation selector to a suit symbol.
  const spelling = typed.replace(/\s|\p{Variation_Selector}/gu, '').toUpperCase();
  const card = cardsBySpelling.get(spelling) ?? findNamed(typed);
  if (card) return card;
  const problem = /^(D[SHCD]|[SHC]D)$/.test(spelling) ? words.ambiguous : words.unknown;
  throw new InputError(problem(typed.trim()));
}

/**
 * Reads cards separated by spaces, commas, semicolons or `->`. It throws if a card is given more
 * often than `within` holds it.
 */
export function parseCards(typed: string, within: Pile = deck()): Pile {
  const cards = splitCards(typed);
  checkCards(cards, within);
  return cards;
}

/** Reads a list of cards without checking them against a deck. */
export function splitCards(typed: string): Pile {
  return splitWords(typed).map(parseCard);
}

export function splitWords(typed: string): string[] {
  return typed.split(/->|[\s,;]/).filter((word) => word !== '');
}

/** Throws an error that names the first of `cards` that `within` cannot supply. */
export function checkCards(cards: Pile, within: Pile): void {
  const left = new Map<Card, number>();
  for (const card of within) left.set(card, (left.get(card) ?? 0) + 1);
  for (const card of cards) {
    const copies = left.get(card);
    if (copies === undefined) throw new InputError(words.outside(card, within.length));
    if (copies === 0) {
      const held = within.filter((other) => other === card).length;
      throw new InputError(held === 1 ? words.doubled(card) : words.tooMany(card, held));
    }
    left.set(card, copies - 1);
  }
}

/** Writes a pile as `->C13->S11` or, if a language is given, with one card's name on each line. */
export function formatPile(pile: Pile, language?: Language): string {
  if (language) return pile.map((card) => cardName(card, language)).join('\n');
  return pile.map((card) => `->${card}`).join('');
}
