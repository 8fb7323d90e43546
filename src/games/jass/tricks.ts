import { type Card, JACK, rankOf, suitOf } from '../../cards/card.ts';
import type { Pile } from '../../cards/pile.ts';
import type { Seat } from '../../core/game.ts';
import { type Contract, isTrump, strength } from './contracts.ts';

export const SEATS = 4;
export const TRICKS = 9;

/** Seats 0 and 2 are team 0; seats 1 and 3 are team 1. */
export type Team = 0 | 1;

export const TEAMS = [
  [0, 2],
  [1, 3],
] as const;

export const BOTH_TEAMS = [0, 1] as const;

export type ByTeam<Value> = readonly [Value, Value];

export function byTeam<Value>(valueFor: (team: Team) => Value): ByTeam<Value> {
  return [valueFor(0), valueFor(1)];
}

export function otherTeam(team: Team): Team {
  return team === 0 ? 1 : 0;
}

/** A trick, which may still be incomplete. */
export interface Trick {
  readonly leader: Seat;
  /** In the order played. */
  readonly cards: Pile;
}

export function teamOf(seat: Seat): Team {
  return seat % 2 === 0 ? 0 : 1;
}

export function seatAfter(seat: Seat, steps = 1, seats = SEATS): Seat {
  return (seat + steps) % seats;
}

/** All seats in the order of play. */
export function seatsFrom(first: Seat, seats = SEATS): Seat[] {
  return Array.from({ length: seats }, (_, turn) => seatAfter(first, turn, seats));
}

export function partnerOf(seat: Seat): Seat {
  return seatAfter(seat, 2);
}

/** A team's two seats, or none if there is no team. */
export function seatsOf(team: Team | undefined): readonly Seat[] {
  return team === undefined ? [] : TEAMS[team];
}

/** Whether `card` takes over a trick that `best` was winning. */
export function beats(card: Card, best: Card, contract: Contract): boolean {
  if (suitOf(card) !== suitOf(best)) return isTrump(card, contract);
  return strength(card, contract) > strength(best, contract);
}

/** The card that is winning a trick of one card or more. */
export function winningCard(cards: Pile, contract: Contract): Card {
  return cards.reduce((best, card) => (beats(card, best, contract) ? card : best));
}

/** How many cards were played before the one that is winning. */
export function winningTurn(cards: Pile, contract: Contract): number {
  return cards.indexOf(winningCard(cards, contract));
}

/** The seat that takes a trick, or that holds it so far. */
export function trickWinner({ leader, cards }: Trick, contract: Contract): Seat {
  return seatAfter(leader, winningTurn(cards, contract));
}

export type CardRule =
  'not-in-hand' | 'follow-trump' | 'follow-suit' | 'under-trump' | 'follow-or-over-trump';

/** Who may play a lower trump than one in the trick: a player with only trumps, or any who cannot follow suit. */
export type UnderTrump = 'only-trumps' | 'when-void';

/** The rule that forbids playing `card` from `hand` to `trick`, if one does. */
export function brokenRule(
  card: Card,
  hand: Pile,
  trick: Pile,
  contract: Contract,
  underTrump: UnderTrump = 'only-trumps',
): CardRule | undefined {
  const [lead] = trick;
  if (!hand.includes(card)) return 'not-in-hand';
  if (!lead || suitOf(card) === suitOf(lead)) return undefined;
  const following = hand.filter((held) => suitOf(held) === suitOf(lead));
  if (isTrump(lead, contract)) {
    // Nobody has to play the trump jack, so a hand with no other trump need not follow.
    return following.some((held) => rankOf(held) !== JACK) ? 'follow-trump' : undefined;
  }
  if (!isTrump(card, contract)) return following.length > 0 ? 'follow-suit' : undefined;
  if (beats(card, winningCard(trick, contract), contract)) return undefined;
  if (underTrump === 'when-void') return following.length > 0 ? 'follow-or-over-trump' : undefined;
  return hand.every((held) => isTrump(held, contract)) ? undefined : 'under-trump';
}

/** The cards of `hand` that may be played to `trick`. */
export function legalCards(hand: Pile, trick: Pile, contract: Contract): Pile {
  return hand.filter((card) => !brokenRule(card, hand, trick, contract));
}
