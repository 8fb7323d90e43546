// What a hand is worth in the casino, and what the table lets it do. The game, the odds and the
// simulator all take these rules from here.

import type { Pile } from '../../../cards/pile.ts';
import { sum } from '../../../core/statistics.ts';
import { LIMIT, points, score } from '../score.ts';
import type { Table } from './table.ts';

export const ACTIONS = ['draw', 'stand', 'double', 'split', 'surrender'] as const;
/** What a player can do with a hand. */
export type Action = (typeof ACTIONS)[number];

export interface HandValue {
  readonly total: number;
  /** An ace counts 11, so no card can bust the hand. */
  readonly soft: boolean;
}

export const DEALER_STANDS = 17;

/** `hardTotal` counts every ace as 1. One ace then counts 11, if that does not bust the hand. */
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

/** Whether these are two cards worth 21. They are a blackjack unless they come from a split. */
export function isNatural(cards: Pile): boolean {
  return cards.length === 2 && handValue(cards).total === LIMIT;
}

/** Everything about a hand that the rules and a strategy chart depend on. */
export interface HandShape extends HandValue {
  readonly size: number;
  /** For two cards of the same value, that value. A king and a ten are a pair. */
  readonly pair: number | undefined;
}

/** `values` are the cards' points, with the ace as 1. */
export function shapeOf(values: readonly number[]): HandShape {
  const pair = values.length === 2 && values[0] === values[1] ? values[0] : undefined;
  return { ...countAces(sum(values), values.includes(1)), size: values.length, pair };
}

export function dealerDraws({ total, soft }: HandValue, { h17 }: Pick<Table, 'h17'>): boolean {
  return total < DEALER_STANDS || (h17 && soft && total === DEALER_STANDS);
}

/** For a hand that came from a split: the value that was split, and the number of hands now. */
interface Split {
  readonly value: number;
  readonly hands: number;
}

/** How many hands a pair of this value can become. Aces are split once, unless `resplitAces` is set. */
export function mostHands(value: number, { maxHands, resplitAces }: Table): number {
  return value === 1 && !resplitAces ? Math.min(2, maxHands) : maxHands;
}

function mayDouble({ total, soft }: HandShape, { double }: Table): boolean {
  return double === 'any' || (!soft && total <= 11 && total >= (double === '9-11' ? 9 : 10));
}

export function offersSurrender({ surrender, earlySurrender }: Table): boolean {
  return surrender || earlySurrender;
}

export function allowedActions(hand: HandShape, table: Table, split?: Split): readonly Action[] {
  const fresh = hand.size === 2;
  const draws = split?.value !== 1 || table.hitSplitAces;
  const allowed = {
    draw: draws,
    stand: true,
    double: draws && fresh && (!split || table.das) && mayDouble(hand, table),
    split: hand.pair !== undefined && (split?.hands ?? 1) < mostHands(hand.pair, table),
    surrender: fresh && !split && offersSurrender(table),
  };
  return ACTIONS.filter((action) => allowed[action]);
}
