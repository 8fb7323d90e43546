// Everything that happens at the table between two moves of the player.

import type { Card } from '../../../cards/card.ts';
import { itemAt } from '../../../core/errors.ts';
import { sum } from '../../../core/statistics.ts';
import { points } from '../score.ts';
import { dealerDraws, handValue, isBust, isNatural } from './hand.ts';
import {
  activeHand,
  awaitsCard,
  awaitsPeek,
  type CasinoState,
  type Hand,
  type HandResult,
  type Round,
  roundsPlayed,
  type Settlement,
  staked,
  wasSplit,
} from './state.ts';
import { BET_UNIT, cardsBehindCut, NATURAL_PAYS, type Table } from './table.ts';

/** Deals to the player, the dealer, the player, and then the dealer's hole card if the table has one. */
export function deal(state: CasinoState, bet: number): CasinoState {
  const { shoe, options } = state;
  const [first, up, second] = [itemAt(shoe, 0), itemAt(shoe, 1), itemAt(shoe, 2)];
  const round: Round = {
    bet,
    hands: [{ cards: [first, second], stake: bet, status: 'open' }],
    dealer: [up],
    insurance: 0,
    settlement: undefined,
  };
  const dealt: CasinoState = {
    ...state,
    round,
    chips: state.chips - bet,
    hole: options.holeCard ? itemAt(shoe, 3) : undefined,
    shoe: shoe.slice(options.holeCard ? 4 : 3),
    seen: [...state.seen, first, up, second],
  };
  const insurable = points(up) === 1 && dealt.chips >= bet / 2;
  return insurable ? { ...dealt, phase: 'insuring' } : proceed(dealt, round);
}

export function holdsBlackjack({ hole }: CasinoState, { dealer }: Round): boolean {
  return isNatural(hole ? [...dealer, hole] : dealer);
}

/** Deals the cards that are due, until the player has a choice or the round is settled. */
export function proceed(state: CasinoState, round: Round): CasinoState {
  const { hole, options } = state;
  const place = activeHand(round, options);
  const peekedBlackjack = holdsBlackjack(state, round) && !awaitsPeek(round, options);
  if (place >= 0 && !peekedBlackjack) {
    const hand = itemAt(round.hands, place);
    if (!awaitsCard(hand)) return { ...state, round, phase: 'playing' };
    const status = hand.status === 'drawing' ? 'open' : hand.status;
    return dealOne(state, round, (card) => ({
      ...round,
      hands: round.hands.with(place, { ...hand, cards: [...hand.cards, card], status }),
    }));
  }
  const toDealer = (card: Card): Round => ({ ...round, dealer: [...round.dealer, card] });
  if (hole) {
    return proceed({ ...state, hole: undefined, seen: [...state.seen, hole] }, toDealer(hole));
  }
  const draws = isContested(round) && dealerDraws(handValue(round.dealer), options);
  return draws || round.dealer.length < 2 ? dealOne(state, round, toDealer) : settle(state, round);
}

/** If the shoe is empty, the discards are shuffled and the round then goes on. */
function dealOne(state: CasinoState, round: Round, lay: (card: Card) => Round): CasinoState {
  const [card, ...shoe] = state.shoe;
  if (!card) return { ...state, round, phase: 'shuffling' };
  return proceed({ ...state, shoe, seen: [...state.seen, card] }, lay(card));
}

function settle(state: CasinoState, round: Round): CasinoState {
  const { options, shoe } = state;
  const settlement = settlementOf(round, options);
  const chips = state.chips + staked(round) + settlement.net;
  const result = settlement.net === 0 ? 'pushed' : settlement.net > 0 ? 'won' : 'lost';
  const tally = { ...state.tally, [result]: state.tally[result] + 1 };
  const settled = { ...state, chips, tally, round: { ...round, settlement } };
  if (chips < BET_UNIT || roundsPlayed(settled) === options.hands) {
    return { ...settled, phase: 'over' };
  }
  const cutCardOut = shoe.length <= cardsBehindCut(options.decks, options.penetration);
  return { ...settled, phase: cutCardOut ? 'shuffling' : 'betting' };
}

function hasBlackjack(round: Round): boolean {
  return !wasSplit(round) && isNatural(itemAt(round.hands, 0).cards);
}

/** Whether any hand is left for the dealer to draw against. */
function isContested(round: Round): boolean {
  const standing = ({ cards, status }: Hand): boolean => status !== 'surrendered' && !isBust(cards);
  return !hasBlackjack(round) && round.hands.some(standing);
}

function resultOf(hand: Hand, round: Round, table: Table): HandResult {
  const { cards, stake, status } = hand;
  const beaten = isNatural(round.dealer);
  if (status === 'surrendered' && (table.earlySurrender || !beaten)) {
    return { kind: 'surrendered', net: -stake / 2 };
  }
  if (beaten && hasBlackjack(round)) return { kind: 'push', net: 0 };
  if (beaten && table.originalBetsOnly) {
    // The stakes of doubles and splits come back, even that of a hand that went bust.
    return hand === round.hands[0] ? { kind: 'lost', net: -round.bet } : { kind: 'push', net: 0 };
  }
  if (isBust(cards)) return { kind: 'bust', net: -stake };
  if (beaten) return { kind: 'lost', net: -stake };
  if (hasBlackjack(round)) {
    return { kind: 'blackjack', net: (stake / BET_UNIT) * NATURAL_PAYS[table.pays] };
  }
  const lead = isBust(round.dealer) ? 1 : handValue(cards).total - handValue(round.dealer).total;
  if (lead === 0) return { kind: 'push', net: 0 };
  return lead > 0 ? { kind: 'won', net: stake } : { kind: 'lost', net: -stake };
}

/** What each hand and the insurance win or lose, once the dealer has finished. */
function settlementOf(round: Round, table: Table): Settlement {
  const hands = round.hands.map((hand) => resultOf(hand, round, table));
  const insurance = (isNatural(round.dealer) ? 3 * round.insurance : 0) - round.insurance;
  return { hands, insurance, net: sum(hands.map(({ net }) => net)) + insurance };
}
