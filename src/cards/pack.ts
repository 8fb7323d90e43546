import { type Text, text, verbatim } from '../core/text.ts';
import { type Card, type Rank, rankOf, type Suit, suitOf } from './card.ts';
import { longName, rankIndex, rankNames } from './names.ts';

/** The two packs hold the same cards under other pictures and names. */
export type Pack = 'french' | 'swiss';

/** Paired with the French suits as Swisslos pairs them. */
export const swissSuitNames: Readonly<Record<Suit, Text>> = {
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

/** "queen of hearts" or "Ober of roses". */
export function nameInPack(card: Card, pack: Pack): Text {
  if (pack === 'french') return longName(card);
  const [rank, suit] = [swissRankNames[rankOf(card)], swissSuitNames[suitOf(card)]];
  return text(`${rank.en} of ${suit.en}`, `${rank.fr} de ${suit.fr}`, `${suit.de}-${rank.de}`);
}

/** What a card shows in its corner. */
export function indexInPack(rank: Rank, pack: Pack): Text {
  return (pack === 'swiss' && SWISS_INDICES[rank]) || rankIndex(rank);
}
