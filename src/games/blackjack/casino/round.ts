import { itemAt } from '../../../core/errors.ts';
import { sum } from '../../../core/statistics.ts';
import { LIMIT, points } from '../score.ts';
import { allowedActions } from './actions.ts';
import { handValue, isBust, isNatural, shapeOf } from './hand.ts';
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

/** What the table allows one of a round's hands, whatever the bankroll. */
export function actionsOf({ cards }: Hand, round: Round, table: Table): readonly Action[] {
  const values = cards.map(points);
  const split = { value: itemAt(values, 0), hands: round.hands.length };
  return allowedActions(shapeOf(values), table, wasSplit(round) ? split : undefined);
}

/** Nobody is asked whether to improve on 21, nor when the table only lets the hand stand. */
function hasChoice(hand: Hand, round: Round, table: Table): boolean {
  const open = hand.status === 'open' && handValue(hand.cards).total < LIMIT;
  return open && actionsOf(hand, round, table).length > 1;
}

/** The place of the hand being played; -1 once it is the dealer's turn. */
export function activeHand(round: Round, table: Table): number {
  return round.hands.findIndex((hand) => awaitsCard(hand) || hasChoice(hand, round, table));
}

/** Early surrender comes before the peek, so the dealer looks only after the first decision. */
export function awaitsPeek(round: Round, table: Table): boolean {
  const { cards, status } = itemAt(round.hands, 0);
  const untouched = !wasSplit(round) && cards.length === 2 && status === 'open';
  return table.earlySurrender && untouched;
}

/** Whether any hand is left for the dealer to draw against. */
export function isContested(round: Round): boolean {
  const standing = ({ cards, status }: Hand): boolean => status !== 'surrendered' && !isBust(cards);
  return !hasBlackjack(round) && round.hands.some(standing);
}

export function staked({ hands, insurance }: Round): number {
  return sum(hands.map(({ stake }) => stake)) + insurance;
}

function resultOf(hand: Hand, round: Round, table: Table): HandResult {
  const { cards, stake, status } = hand;
  const beaten = isNatural(round.dealer);
  if (status === 'surrendered' && (table.earlySurrender || !beaten)) {
    return { kind: 'surrendered', net: -stake / 2 };
  }
  if (beaten && hasBlackjack(round)) return { kind: 'push', net: 0 };
  if (beaten && table.originalBetsOnly) {
    // Every further stake comes back, even that of a hand that went over.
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
export function settlementOf(round: Round, table: Table): Settlement {
  const hands = round.hands.map((hand) => resultOf(hand, round, table));
  const insurance = (isNatural(round.dealer) ? 3 * round.insurance : 0) - round.insurance;
  return { hands, insurance, net: sum(hands.map(({ net }) => net)) + insurance };
}
