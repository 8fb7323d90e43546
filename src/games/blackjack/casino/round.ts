import type { Pile } from '../../../cards/pile.ts';
import { itemAt } from '../../../core/errors.ts';
import { sum } from '../../../core/statistics.ts';
import { LIMIT, points } from '../score.ts';
import { handValue, isBust, isNatural, isPair } from './hand.ts';
import type { Action, Hand, HandResult, Round, Settlement } from './state.ts';
import { BET_UNIT, NATURAL_PAYS, type Table } from './table.ts';

export function wasSplit({ hands }: Round): boolean {
  return hands.length > 1;
}

function hasBlackjack(round: Round): boolean {
  return !wasSplit(round) && isNatural(itemAt(round.hands, 0).cards);
}

export function awaitsCard({ cards, status }: Hand): boolean {
  return cards.length < 2 || status === 'drawing' || (status === 'doubled' && cards.length === 2);
}

/** A split ace gets one card and no choice, and nobody is asked whether to improve on 21. */
function hasChoice({ cards, status }: Hand, round: Round): boolean {
  const splitAce = wasSplit(round) && points(itemAt(cards, 0)) === 1;
  return status === 'open' && !splitAce && handValue(cards).total < LIMIT;
}

/** The place of the hand being played; -1 once it is the dealer's turn. */
export function activeHand(round: Round): number {
  return round.hands.findIndex((hand) => awaitsCard(hand) || hasChoice(hand, round));
}

/** What the table allows with these cards, when the player has `hands` hands in all. */
export function allowedActions(cards: Pile, hands: number, table: Table): readonly Action[] {
  const actions: Action[] = ['draw', 'stand'];
  if (cards.length > 2) return actions;
  if (hands === 1 || table.das) actions.push('double');
  if (isPair(cards) && hands < table.maxHands) actions.push('split');
  if (hands === 1 && table.surrender) actions.push('surrender');
  return actions;
}

/** Whether any hand is left for the dealer to draw against. */
export function isContested(round: Round): boolean {
  const standing = ({ cards, status }: Hand): boolean => status !== 'surrendered' && !isBust(cards);
  return !hasBlackjack(round) && round.hands.some(standing);
}

export function staked({ hands, insurance }: Round): number {
  return sum(hands.map(({ stake }) => stake)) + insurance;
}

function resultOf({ cards, stake, status }: Hand, round: Round, table: Table): HandResult {
  if (isBust(cards)) return { kind: 'bust', net: -stake };
  if (isNatural(round.dealer)) {
    return hasBlackjack(round) ? { kind: 'push', net: 0 } : { kind: 'lost', net: -stake };
  }
  if (status === 'surrendered') return { kind: 'surrendered', net: -stake / 2 };
  if (hasBlackjack(round)) {
    return { kind: 'blackjack', net: (stake / BET_UNIT) * NATURAL_PAYS[table.pays] };
  }
  const lead = isBust(round.dealer) ? 1 : handValue(cards).total - handValue(round.dealer).total;
  if (lead === 0) return { kind: 'push', net: 0 };
  return lead > 0 ? { kind: 'won', net: stake } : { kind: 'lost', net: -stake };
}

/** What each hand and the insurance win or lose, once the dealer has finished. */
export function settlementOf(round: Round, table: Table): Settlement {
  const hands = round.hands.map((hand) => resultOf(hand, round, table));
  const insurance = (isNatural(round.dealer) ? 3 * round.insurance : 0) - round.insurance;
  return { hands, insurance, net: sum(hands.map(({ net }) => net)) + insurance };
}
