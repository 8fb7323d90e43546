// The conventions: what a partner expects to see played. The search follows one if it costs little.

import { type Card, SUITS, type Suit, suitOf } from '../../../cards/card.ts';
import { type Pile, without } from '../../../cards/pile.ts';
import { itemAt } from '../../../core/errors.ts';
import type { Seat } from '../../../core/game.ts';
import { type Contract, isContract, isTrump, strength, trumpSuit } from '../contracts.ts';
import type { TableView } from '../round.ts';
import { legalCards, partnerOf, seatAfter, seatsFrom, trickWinner } from '../tricks.ts';
import { ofSuit } from './hand.ts';
import { unseenCards } from './knowledge.ts';

export type ConventionName =
  | 'cash-the-rest'
  | 'trump-after-push'
  | 'masters-first'
  | 'from-the-top'
  | 'long-suit-first'
  | 'spare-partner'
  | 'return-suit'
  | 'heed-discard'
  | 'discard-weak';

/** What a convention asks of the legal cards at one turn. */
export interface Convention {
  readonly name: ConventionName;
  /** The most that following it may cost, in points of lead before the multiplier. */
  readonly allowance: number;
  /** The cards that it recommends. */
  readonly favoured: Pile;
  /** The cards that break it. */
  readonly shunned: Pile;
}

interface Turn {
  readonly view: TableView;
  readonly contract: Contract;
  readonly partner: Seat;
  /** Who named the contract. */
  readonly chooser: Seat;
  readonly legal: Pile;
  readonly unseen: Pile;
}

/** About half a card point, since a point lost is also a point for the other team. */
const SMALL = 1;
/** A partner who chose the suit after a push counts on this lead more than on any other. */
const AFTER_PUSH = { anyTrump: 16, bestTrump: 8 };
/** Without trumps, a partner concludes from any other lead that you hold no master. */
const MASTERS_FIRST = { opening: 16, later: 6 };
/** The first lead of a round without trumps shows the suit that the partner is to keep. */
const LONG_SUIT_FIRST = 2;

/** The conventions that apply to the seat to move, most important first. Slalom and Guschti have none. */
export function conventionsOf(view: TableView, chooser: Seat): readonly Convention[] {
  const { contract } = view.round;
  if (!isContract(contract)) return [];
  const { leader, cards } = view.round.trick;
  const turn: Turn = {
    view,
    contract,
    chooser,
    partner: partnerOf(seatAfter(leader, cards.length)),
    legal: legalCards(view.hand, cards, contract),
    unseen: unseenCards(view),
  };
  return cards.length === 0 ? onLead(turn) : following(turn);
}

export function breaks(move: unknown, { shunned }: Convention): boolean {
  return shunned.some((card) => card === move);
}

/** A convention that prefers the `favoured` cards, if there are any, to the rest of `among`. */
function insist(
  name: ConventionName,
  allowance: number,
  favoured: Pile,
  among: Pile,
): Convention[] {
  if (favoured.length === 0) return [];
  return [{ name, allowance, favoured, shunned: without(among, favoured) }];
}

function onLead(turn: Turn): Convention[] {
  const { view, contract, legal } = turn;
  const plain = legal.filter((card) => !isTrump(card, contract));
  const opening = turn.chooser === turn.partner && view.round.tricks.length === 0;
  const trumps = opening ? strongestFirst(without(legal, plain), contract) : [];
  const { led, discarded } = signalsOf(view.round, turn.partner);
  const returns = plain.filter((card) => suitOf(card) === led);
  const unwanted = plain.filter((card) => discarded.includes(suitOf(card)));
  // Trumps and masters are led for reasons of their own, which a partner understands.
  const free = plain.filter((card) => cardsAbove(card, turn) > 0);
  return [
    ...insist('cash-the-rest', Infinity, winningLeads(turn), legal),
    ...insist('trump-after-push', AFTER_PUSH.anyTrump, trumps, legal),
    ...insist('trump-after-push', AFTER_PUSH.bestTrump, trumps.slice(0, 1), legal),
    ...(trumpSuit(contract) ? [] : withoutTrumps(turn)),
    {
      name: 'return-suit',
      allowance: SMALL,
      favoured: returns,
      shunned: returns.length > 0 ? without(free, returns) : [],
    },
    {
      name: 'heed-discard',
      allowance: SMALL,
      favoured: [],
      shunned: unwanted.filter((card) => free.includes(card)),
    },
  ];
}

function withoutTrumps(turn: Turn): Convention[] {
  const { view, contract, legal } = turn;
  const masters = legal.filter((card) => cardsAbove(card, turn) === 0);
  const suits = SUITS.map((suit) => strongestFirst(ofSuit(masters, suit), contract));
  const runs = suits.filter(({ length }) => length > 1);
  const length = (card: Card): number => ofSuit(legal, suitOf(card)).length;
  const first = view.round.tricks.length === 0;
  const opening = !first ? [] : masters.length > 0 ? masters : legal;
  const longest = opening.filter((card) => length(card) === Math.max(...opening.map(length)));
  return [
    ...insist('masters-first', first ? MASTERS_FIRST.opening : MASTERS_FIRST.later, masters, legal),
    ...insist('long-suit-first', LONG_SUIT_FIRST, longest, opening),
    ...insist(
      'from-the-top',
      SMALL,
      runs.map((run) => itemAt(run, 0)),
      runs.flat(),
    ),
  ];
}

function following(turn: Turn): Convention[] {
  const { view, contract, partner, legal } = turn;
  const { trick } = view.round;
  const offSuit = legal.filter((card) => suitOf(card) !== suitOf(itemAt(trick.cards, 0)));
  const ruffs = offSuit.filter((card) => isTrump(card, contract));
  const discards = without(offSuit, ruffs);
  const strongSuits = discards.filter((card) => cardsAbove(card, turn) === 0).map(suitOf);
  const weak = discards.filter((card) => !strongSuits.includes(suitOf(card)));
  const partnerAhead = trickWinner(trick, contract) === partner;
  return [
    { name: 'spare-partner', allowance: SMALL, favoured: [], shunned: partnerAhead ? ruffs : [] },
    { name: 'discard-weak', allowance: SMALL, favoured: weak, shunned: without(discards, weak) },
  ];
}

function strongestFirst(cards: Pile, contract: Contract): Pile {
  return cards.toSorted((a, b) => strength(b, contract) - strength(a, contract));
}

/** How many stronger cards of its suit the others still hold. */
function cardsAbove(card: Card, { unseen, contract }: Turn): number {
  const rivals = unseen.filter((other) => suitOf(other) === suitOf(card));
  return rivals.filter((other) => strength(other, contract) > strength(card, contract)).length;
}

/** The first side suit that a seat led, and those that it threw away, in the open trick too. */
export function signalsOf(
  { contract, tricks, trick }: TableView['round'],
  seat: Seat,
): { led?: Suit; discarded: Suit[] } {
  const plays = [...tricks, trick].flatMap(({ leader, cards }) => {
    const card = cards[seatsFrom(leader).indexOf(seat)];
    if (!card || suitOf(card) === contract) return [];
    return [{ leads: leader === seat, asked: suitOf(itemAt(cards, 0)), suit: suitOf(card) }];
  });
  return {
    led: plays.find(({ leads }) => leads)?.suit,
    discarded: plays.filter(({ asked, suit }) => asked !== suit).map(({ suit }) => suit),
  };
}

/** The leads that keep all remaining tricks certain, however the other cards lie. */
function winningLeads(turn: Turn): Pile {
  const { view, contract, unseen } = turn;
  const masters = view.hand.filter((card) => cardsAbove(card, turn) === 0);
  const count = (cards: Pile, suit: Suit): number => ofSuit(cards, suit).length;
  // A suit is safe if its masters can draw all the others' cards in it. A side suit is also safe if
  // the hand holds only masters in it.
  const safe = SUITS.every((suit) => {
    const rounds = count(masters, suit);
    return (
      rounds >= count(unseen, suit) || (suit !== contract && rounds === count(view.hand, suit))
    );
  });
  if (!safe) return [];
  const trumpsOut = unseen.some((card) => isTrump(card, contract));
  return trumpsOut ? masters.filter((card) => isTrump(card, contract)) : masters;
}
