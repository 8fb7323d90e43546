// What a good player would remember of a round, from one seat's view alone.

import { type Card, JACK, rankOf, SUITS, suitOf } from '../../../cards/card.ts';
import { shortName, suitNames } from '../../../cards/names.ts';
import { type Pile, sorted } from '../../../cards/pile.ts';
import { itemAt } from '../../../core/errors.ts';
import type { Fact } from '../../../core/figures.ts';
import type { Seat } from '../../../core/game.ts';
import { compose, type Text, text } from '../../../core/text.ts';
import { signalsOf } from '../bots/conventions.ts';
import type { Knowledge } from '../bots/knowledge.ts';
import { type Contract, isContract, isTrump, strength, trumpSuit } from '../contracts.ts';
import { presentWay, type TableView } from '../round.ts';
import { partnerOf, seatsFrom } from '../tricks.ts';
import { cardList } from '../words.ts';
import { phrase } from './reason-words.ts';
import { joined, trickWith } from './reasons.ts';
import { meanOver, playerOf, type Tried } from './traces.ts';
import { percent } from './words.ts';

/** From this chance on a trump or a master is placed, and from the second any card. */
const LIKELY = { important: 0.5, other: 0.7 };
const PLACED_A_SEAT = 4;

const words = {
  trumps: text('Trumps still out', 'Atouts encore dehors', 'Trümpfe bei den anderen'),
  masters: text('Masters still out', 'Maîtresses encore dehors', 'Böcke bei den anderen'),
  ownMasters: text('Your masters', 'Vos cartes maîtresses', 'Deine Böcke'),
  none: text('none', 'rien', 'keine'),
  void: phrase('# is out of', "# n'a plus de", '# hat nicht mehr'),
  butPerhaps: phrase(' (but perhaps #)', ' (sauf peut-être #)', ' (ausser vielleicht #)'),
  led: text(
    'Your partner led, and so asks for',
    'Votre partenaire a entamé, donc demande',
    'Dein Partner hat angezogen, will also',
  ),
  discarded: text(
    'Your partner discarded, and so does not want',
    'Votre partenaire a défaussé, donc ne veut pas',
    'Dein Partner hat verworfen, will also nicht',
  ),
  probably: phrase(
    '# probably has (chance)',
    '# a sans doute (probabilité)',
    '# hat wohl (Wahrscheinlichkeit)',
  ),
};

export interface Recollection extends Knowledge {
  readonly view: TableView;
  /** Any move's playouts, for the deals that they were played on. */
  readonly sample: Tried;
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
function signalFacts({ view, partners }: Recollection): Fact[] {
  if (!partners || !isContract(view.round.contract)) return [];
  const { led, discarded } = signalsOf(view.round, partnerOf(view.seat ?? 0));
  const refused = [...new Set(discarded)].filter((suit) => suit !== led);
  const names = refused.map((suit) => suitNames[suit]);
  return [...listFact(words.led, led ? [suitNames[led]] : []), ...listFact(words.discarded, names)];
}

/** The cards that a seat holds in most of the sampled deals, the important ones first. */
function likelyCards({ possible, sample }: Recollection, seat: Seat, important: Pile): Text[] {
  const placed = itemAt(possible, seat).map((card) => {
    const share = meanOver(sample, (playout) => {
      const trick = trickWith(playout, card);
      return trick !== undefined && playerOf(trick, card) === seat;
    });
    // A sample can make a card all but certain; only the rules can make it certain.
    const certain = possible.filter((cards) => cards.includes(card)).length === 1;
    return { card, share: certain ? share : Math.min(share, 0.99), key: important.includes(card) };
  });
  return placed
    .filter(({ share, key }) => share >= (key ? LIKELY.important : LIKELY.other))
    .sort((a, b) => Number(b.key) - Number(a.key) || b.share - a.share)
    .slice(0, PLACED_A_SEAT)
    .map(({ card, share }) => compose((it) => `${shortName(card)[it]} (${percent(share)} %)`));
}

/** `names` are the seats'. */
export function memoryAid(known: Recollection, names: readonly Text[]): Fact[] {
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
