// The memo: what a good player would remember of a round, from one seat's view alone.

import { type Card, JACK, rankOf, SUITS, suitOf } from '../../../cards/card.ts';
import { shortName, suitNames } from '../../../cards/names.ts';
import { type Pile, sorted, without } from '../../../cards/pile.ts';
import { itemAt } from '../../../core/errors.ts';
import type { Fact } from '../../../core/figures.ts';
import type { Seat } from '../../../core/game.ts';
import { compose, type Text, text } from '../../../core/text.ts';
import { signalsOf } from '../bots/conventions.ts';
import { canBeDealt, type Knowledge } from '../bots/knowledge.ts';
import { type Contract, isContract, isTrump, strength, trumpSuit } from '../contracts.ts';
import { presentWay, type TableView } from '../round.ts';
import { partnerOf, seatsFrom } from '../tricks.ts';
import { cardList } from '../words.ts';
import { phrase } from './reason-words.ts';
import { joined } from './reasons.ts';
import { percent } from './words.ts';

/** The memo names a card's probable holder from this chance on. Trumps and masters are `important`. */
const LIKELY = { important: 0.5, other: 0.7 };
const PLACED_A_SEAT = 4;

const words = {
  trumps: text('Trumps still out', 'Atouts encore en jeu', 'Trümpfe bei den anderen'),
  masters: text(
    'Master cards still out',
    'Cartes maîtresses encore en jeu',
    'Böcke bei den anderen',
  ),
  ownMasters: text('Your master cards', 'Vos cartes maîtresses', 'Deine Böcke'),
  none: text('none', 'aucune carte', 'keine'),
  void: phrase('# is out of', 'Couleurs épuisées chez #', 'Fehlende Farben bei #'),
  butPerhaps: phrase(' (but perhaps #)', ' (sauf peut-être #)', ' (ausser vielleicht #)'),
  lead: text('Lead', 'Entame', 'Anzug'),
  asksFor: phrase('your partner asks for #', 'votre partenaire appelle à #', 'dein Partner will #'),
  discards: text('Discards', 'Défausse', 'Verworfen'),
  refuses: phrase(
    'your partner does not want #',
    'votre partenaire ne veut pas de #',
    'dein Partner will # nicht',
  ),
  probably: phrase('# probably has', 'Cartes probables chez #', 'Wahrscheinlich bei #'),
};

interface Known extends Knowledge {
  readonly view: TableView;
  /** In how many of the sampled deals a seat holds a card, from 0 to 1. */
  shareOf(seat: Seat, card: Card): number;
  readonly partners: boolean;
}

function cardsText(cards: Pile): Text {
  return cards.length > 0 ? compose((language) => cardList(sorted(cards), language)) : words.none;
}

function listFact(label: Text, items: readonly Text[]): Fact[] {
  return items.length > 0 ? [[label, joined(items, ', ')]] : [];
}

/** The cards among `cards` that none of `rivals` beats in its suit. */
function unbeaten(cards: Pile, rivals: Pile, way: Contract): Pile {
  const outranks = (rival: Card, card: Card): boolean =>
    suitOf(rival) === suitOf(card) && strength(rival, way) > strength(card, way);
  return cards.filter((card) => !rivals.some((rival) => outranks(rival, card)));
}

/** The suits still out that a seat cannot hold. The trump jack may always have been held back. */
function voidsOf({ unseen, possible }: Knowledge, seat: Seat, way: Contract): Text[] {
  const isJack = (card: Card): boolean => isTrump(card, way) && rankOf(card) === JACK;
  return SUITS.flatMap((suit) => {
    const telling = (card: Card): boolean => suitOf(card) === suit && !isJack(card);
    if (!unseen.some(telling) || itemAt(possible, seat).some(telling)) return [];
    const jack = itemAt(possible, seat).find((card) => suitOf(card) === suit);
    return [joined([suitNames[suit], jack && words.butPerhaps(shortName(jack))], '')];
  });
}

/** A suit that the partner asked for stays asked for, even if a card of it was thrown away. */
function signalFacts({ view, partners }: Known): Fact[] {
  if (!partners || !isContract(view.round.contract)) return [];
  const { led, discarded } = signalsOf(view.round, partnerOf(view.seat ?? 0));
  const refused = [...new Set(discarded)].filter((suit) => suit !== led);
  const names = refused.map((suit) => suitNames[suit]);
  return [
    ...listFact(words.lead, led ? [words.asksFor(suitNames[led])] : []),
    ...listFact(words.discards, names.length > 0 ? [words.refuses(joined(names, ', '))] : []),
  ];
}

/** Whether the hands cannot be filled unless `seat` holds `card`. */
function mustHold({ view, unseen, possible }: Known, seat: Seat, card: Card): boolean {
  const otherwise = possible.with(seat, without(itemAt(possible, seat), [card]));
  return !canBeDealt({ unseen, possible: otherwise }, view);
}

/** The cards that a seat holds in most of the sampled deals, the important ones first. */
function likelyCards(known: Known, seat: Seat, important: Pile): Text[] {
  const placed = itemAt(known.possible, seat).map((card) => {
    const share = known.shareOf(seat, card);
    return { card, share, key: important.includes(card) };
  });
  const chanceOf = (card: Card, share: number): number =>
    mustHold(known, seat, card) ? 100 : percent(share);
  return placed
    .filter(({ share, key }) => share >= (key ? LIKELY.important : LIKELY.other))
    .sort((a, b) => Number(b.key) - Number(a.key) || b.share - a.share)
    .slice(0, PLACED_A_SEAT)
    .map(({ card, share }) =>
      compose((it) => `${shortName(card)[it]} (${chanceOf(card, share)} %)`),
    );
}

/** The lines of the memo. `names` has the name of each seat. */
export function memoryAid(known: Known, names: readonly Text[]): Fact[] {
  const { view, unseen } = known;
  const way = presentWay(view.round);
  if (!way) return [];
  const trumps = unseen.filter((card) => isTrump(card, way));
  const masters = unbeaten(unseen, [...unseen, ...view.hand], way);
  const others = seatsFrom(view.seat ?? 0, names.length).slice(1);
  const bySeat = (label: (name: Text) => Text, items: (seat: Seat) => Text[]): Fact[] =>
    others.flatMap((seat) => listFact(label(itemAt(names, seat)), items(seat)));
  return [
    ...(trumpSuit(way) ? [[words.trumps, cardsText(trumps)] as const] : []),
    [words.masters, cardsText(masters)],
    [words.ownMasters, cardsText(unbeaten(view.hand, unseen, way))],
    ...bySeat(words.void, (seat) => voidsOf(known, seat, way)),
    ...signalFacts(known),
    ...bySeat(words.probably, (seat) => likelyCards(known, seat, [...trumps, ...masters])),
  ];
}
