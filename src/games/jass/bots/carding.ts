import { type Card, JACK, rankOf, suitOf } from '../../../cards/card.ts';
import type { Pile } from '../../../cards/pile.ts';
import { itemAt } from '../../../core/errors.ts';
import type { Seat } from '../../../core/game.ts';
import {
  type Contract,
  cardPoints,
  handPoints,
  isTrump,
  strength,
  valuesOf,
  wayOf,
} from '../contracts.ts';
import type { TableView } from '../round.ts';
import {
  beats,
  legalCards,
  partnerOf,
  SEATS,
  seatAfter,
  TRICKS,
  trickWinner,
  winningCard,
} from '../tricks.ts';
import { type Knowledge, knowledgeOf } from './knowledge.ts';

/** A trick is worth a trump from this many points. */
const WORTH_A_TRUMP = 8;

interface Situation extends Knowledge {
  readonly view: TableView;
  readonly seat: Seat;
  /** Who named the contract. */
  readonly chooser: Seat;
  /** The contract that decides this trick. */
  readonly contract: Contract;
  /** The contract that gives the cards their points. */
  readonly values: Contract;
  /** The contracts of the remaining tricks. Only Slalom and Guschti have more than one. */
  readonly ways: readonly Contract[];
  readonly trumps: Pile;
  /** The legal cards that are not trumps. */
  readonly plain: Pile;
}

/** The card that a sound club player would choose. */
export function cardByRule(view: TableView, chooser: Seat): Card {
  const { contract: named, trick, tricks } = view.round;
  if (!named) throw new TypeError('No card is played before a contract is named');
  const { leader, cards } = trick;
  const contract = wayOf(named, tricks.length);
  const later = Array.from({ length: TRICKS }, (_, index) => wayOf(named, index));
  const legal = legalCards(view.hand, cards, contract);
  if (legal.length === 1) return itemAt(legal, 0);
  const situation: Situation = {
    ...knowledgeOf(view),
    view,
    seat: seatAfter(leader, cards.length),
    chooser,
    contract,
    values: valuesOf(named),
    ways: [...new Set(later.slice(tricks.length))],
    trumps: legal.filter((card) => isTrump(card, contract)),
    plain: legal.filter((card) => !isTrump(card, contract)),
  };
  return cards.length === 0 ? lead(situation) : follow(situation);
}

/** Draws trumps, or else cashes a master, returns the partner's suit, or leads low from a long suit. */
function lead(it: Situation): Card {
  const { view, seat, trumps, plain } = it;
  const trump = trumpToDraw(it);
  if (trump) return trump;

  const opponents = [seatAfter(seat), seatAfter(seat, 3)];
  const masters = plain.filter((card) => holds(it, card, card, opponents));
  if (masters.length > 0)
    return most(masters, (card) => 10 * suitLength(it, card) + rank(it, card));
  if (plain.length === 0) return most(trumps, (card) => rank(it, card));

  const partnerLed = view.round.tricks
    .filter(({ leader }) => leader === partnerOf(seat))
    .map(({ cards }) => suitOf(itemAt(cards, 0)));
  const cheap = plain.filter((card) => cardPoints(card, it.values) < WORTH_A_TRUMP);
  const returns = cheap.filter((card) => partnerLed.includes(suitOf(card)));
  if (returns.length > 0) return cheapest(it, returns);
  return most(plain, (card) => 3 * suitLength(it, card) - worth(it, card));
}

/** The side that chose the contract leads trumps for as long as an opponent may have one. */
function trumpToDraw(it: Situation): Card | undefined {
  const { view, seat, chooser, contract, trumps } = it;
  const theirs = [seatAfter(seat), seatAfter(seat, 3)]
    .flatMap((opponent) => itemAt(it.possible, opponent))
    .filter((card) => isTrump(card, contract));
  // A jack that is held back cannot be drawn.
  const drawable = theirs.some((card) => rankOf(card) !== JACK);
  if (trumps.length === 0 || !drawable || chooser % 2 !== seat % 2) return undefined;
  const top = most(trumps, (card) => rank(it, card));
  if (!theirs.some((card) => beats(card, top, contract))) return top;
  const opening = view.round.tricks.length === 0;
  if (opening && chooser !== seat) return top;
  return trumps.length >= 3 || opening ? cheapest(it, trumps) : undefined;
}

/** Gives points to the partner's safe trick, or else takes the trick cheaply, or plays low. */
function follow(it: Situation): Card {
  const { view, seat, contract, trumps, plain } = it;
  const { trick } = view.round;
  const led = itemAt(trick.cards, 0);
  const best = winningCard(trick.cards, contract);
  const behind = trick.cards.length < SEATS - 1 ? [seatAfter(seat)] : [];
  const partnerAhead = trickWinner(trick, contract) === partnerOf(seat);

  if (partnerAhead && holds(it, best, led, behind)) {
    const gifts = plain.filter((card) => !isMaster(it, card) && !beats(card, best, contract));
    if (gifts.length === 0) return playLow(it);
    return most(gifts, (card) => 10 * cardPoints(card, it.values) - rank(it, card));
  }

  const following = isTrump(led, contract) ? trumps : plain;
  const takers = following.filter((card) => beats(card, best, contract));
  const sure = takers.filter((card) => holds(it, card, led, behind));
  if (sure.length > 0) return cheapestWinner(it, sure);

  const ruffs = trumps.filter((card) => !isTrump(led, contract) && beats(card, best, contract));
  if (ruffs.length > 0 && !partnerAhead && handPoints(trick.cards, it.values) >= WORTH_A_TRUMP) {
    return cheapestWinner(it, ruffs);
  }
  return playLow(it);
}

/** Gives up as little as possible, and never a trump while another card will do. */
function playLow(it: Situation): Card {
  return cheapest(it, it.plain.length > 0 ? it.plain : it.trumps);
}

/** Whether `card` should stay on top of a trick opened by `led`, whatever `opponents` add. */
function holds(it: Situation, card: Card, led: Card, opponents: readonly Seat[]): boolean {
  return opponents.every((opponent) => {
    const cards = itemAt(it.possible, opponent);
    const following = cards.filter((other) => suitOf(other) === suitOf(led));
    // An opponent who may still hold two cards of the suit is assumed to follow rather than trump.
    const threats = following.length >= 2 ? following : cards;
    return !threats.some((other) => beats(other, card, it.contract));
  });
}

function isMaster({ unseen, ways }: Situation, card: Card): boolean {
  const rivals = unseen.filter((other) => suitOf(other) === suitOf(card));
  return ways.some((way) => !rivals.some((other) => beats(other, card, way)));
}

function rank({ contract }: Situation, card: Card): number {
  return strength(card, contract);
}

function suitLength({ view }: Situation, card: Card): number {
  return view.hand.filter((held) => suitOf(held) === suitOf(card)).length;
}

/** What it costs to lose a card: its points, its rank, and the trick that a master would take. */
function worth(it: Situation, card: Card): number {
  return cardPoints(card, it.values) + rank(it, card) / 2 + (isMaster(it, card) ? 12 : 0);
}

function cheapest(it: Situation, cards: Pile): Card {
  return most(cards, (card) => -worth(it, card));
}

/** Keeps the masters, and brings home points that might otherwise be lost. */
function cheapestWinner(it: Situation, cards: Pile): Card {
  const spare = (card: Card): number => Math.min(cardPoints(card, it.values), 10) / 2;
  return most(cards, (card) => spare(card) - rank(it, card) - (isMaster(it, card) ? 10 : 0));
}

function most(cards: Pile, measure: (card: Card) => number): Card {
  return cards.reduce((best, card) => (measure(card) > measure(best) ? card : best));
}
