import type { Pile } from '../../../cards/pile.ts';
import { sum } from '../../../core/statistics.ts';
import { LIMIT, points, score } from '../score.ts';
import type { Table } from './table.ts';

export interface HandValue {
  readonly total: number;
  /** An ace counts 11, so no card can bust the hand. */
  readonly soft: boolean;
}

export const DEALER_STANDS = 17;

/** From the total with every ace as 1: one ace counts 11 if it can, and two never could. */
export function countAces(hardTotal: number, hasAce: boolean): HandValue {
  const soft = hasAce && hardTotal + 10 <= LIMIT;
  return { total: soft ? hardTotal + 10 : hardTotal, soft };
}

/** A hand's total in the casino, where an ace is 1 or 11. */
export function handValue(cards: Pile): HandValue {
  return countAces(score(cards), cards.map(points).includes(1));
}

export function isBust(cards: Pile): boolean {
  return score(cards) > LIMIT;
}

/** Two cards worth 21. They are a blackjack unless they come from a split. */
export function isNatural(cards: Pile): boolean {
  return cards.length === 2 && handValue(cards).total === LIMIT;
}

/** All that the rules and a chart ask about a hand. */
export interface HandShape extends HandValue {
  readonly size: number;
  /** The value of each card, if they are two of the same points: a king and a ten are a pair. */
  readonly pair: number | undefined;
}

/** From the cards' points, the ace as 1. */
export function shapeOf(values: readonly number[]): HandShape {
  const pair = values.length === 2 && values[0] === values[1] ? values[0] : undefined;
  return { ...countAces(sum(values), values.includes(1)), size: values.length, pair };
}

export function dealerDraws({ total, soft }: HandValue, { h17 }: Pick<Table, 'h17'>): boolean {
  return total < DEALER_STANDS || (h17 && soft && total === DEALER_STANDS);
}
