import { choice } from '../core/options.ts';
import { compose, type Text, text, verbatim } from '../core/text.ts';
import { type Card, type Rank, rankOf, type Suit, suitOf } from './card.ts';
import { rankIndex, rankNames, rankOfSuit, shortName, suitNames } from './names.ts';

/** The two packs hold the same cards under other pictures and names. */
export const PACKS = ['french', 'swiss'] as const;
export type Pack = (typeof PACKS)[number];

/** Paired with the French suits as Swisslos pairs them. */
const swissSuitNames: Readonly<Record<Suit, Text>> = {
  spades: text('shields', 'écus', 'Schilten'),
  diamonds: text('acorns', 'glands', 'Eicheln'),
  clubs: text('bells', 'grelots', 'Schellen'),
  hearts: text('roses', 'roses', 'Rosen'),
};

const swissRankNames: Readonly<Record<Rank, Text>> = {
  ...rankNames,
  10: text('banner', 'bannière', 'Banner'),
  11: verbatim('Under'),
  12: verbatim('Ober'),
};

const SWISS_INDICES: Readonly<Partial<Record<Rank, Text>>> = {
  11: verbatim('U'),
  12: verbatim('O'),
  13: verbatim('K'),
};

export function suitInPack(suit: Suit, pack: Pack): Text {
  return (pack === 'swiss' ? swissSuitNames : suitNames)[suit];
}

export function rankInPack(rank: Rank, pack: Pack): Text {
  return (pack === 'swiss' ? swissRankNames : rankNames)[rank];
}

/** "queen of hearts" or "Ober of roses". */
export function nameInPack(card: Card, pack: Pack): Text {
  return rankOfSuit(rankInPack(rankOf(card), pack), suitInPack(suitOf(card), pack));
}

/** "Q♥" or "Rosen-O", since fonts have no symbols for the Swiss suits. */
export function shortNameInPack(card: Card, pack: Pack): Text {
  if (pack === 'french') return shortName(card);
  const [suit, index] = [swissSuitNames[suitOf(card)], indexInPack(rankOf(card), pack)];
  return compose((language) => `${suit[language]}-${index[language]}`);
}

/** What a card shows in its corner. */
export function indexInPack(rank: Rank, pack: Pack): Text {
  return (pack === 'swiss' && SWISS_INDICES[rank]) || rankIndex(rank);
}

export const packField = choice(text('Pack of cards', 'Jeu de cartes', 'Spielkarten'), [
  ['french', text('French suits', 'enseignes françaises', 'französische Farben')],
  ['swiss', text('Swiss-German suits', 'enseignes suisses allemandes', 'Deutschschweizer Farben')],
]);
