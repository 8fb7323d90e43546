// Differenzler's predictions and scoring, which the game shares with the slate for real cards.

import { ACE, rankOf, type Suit } from '../../../cards/card.ts';
import { type Pile, without } from '../../../cards/pile.ts';
import { itemAt } from '../../../core/errors.ts';
import type { Seat } from '../../../core/game.ts';
import { sum } from '../../../core/statistics.ts';
import { type Text, text } from '../../../core/text.ts';
import { handPoints, isTrump } from '../contracts.ts';
import { ROUND_POINTS, whyNotTaken } from '../points.ts';
import type { DifferenzlerOptions } from './options.ts';

export const EXACT_BONUS = -10;

/** What a round adds to a player's total. `tookTrick` matters only if 0 was predicted and made. */
export function differenceOf(
  { exactBonus }: Pick<DifferenzlerOptions, 'exactBonus'>,
  prediction: number,
  taken: number,
  tookTrick: boolean = taken > 0,
): number {
  const difference = Math.abs(prediction - taken);
  return difference === 0 && exactBonus && tookTrick ? EXACT_BONUS : difference;
}

/** The seats with the lowest total, who share the win. */
export function lowestSeats(totals: readonly number[]): readonly Seat[] {
  const lowest = Math.min(...totals);
  return [...totals.keys()].filter((seat) => itemAt(totals, seat) === lowest);
}

/** The usual prediction: twice the points of one's trumps, plus 11 for each other ace. */
export function ruleOfThumb(hand: Pile, trump: Suit): number {
  const trumps = hand.filter((card) => isTrump(card, trump));
  const aces = without(hand, trumps).filter((card) => rankOf(card) === ACE);
  return Math.min(ROUND_POINTS, 2 * handPoints(trumps, trump) + 11 * aces.length);
}

export function whyNotPredicted(points: number): Text | undefined {
  if (Number.isInteger(points) && points >= 0 && points <= ROUND_POINTS) return undefined;
  return text(
    `a prediction is a whole number from 0 to ${ROUND_POINTS}, not ${points}`,
    `une annonce est un nombre entier de 0 à ${ROUND_POINTS}, et non ${points}`,
    `eine Ansage ist eine ganze Zahl von 0 bis ${ROUND_POINTS}, nicht ${points}`,
  );
}

/** Why a round cannot have given all its players these points, if that is so. */
export function whyNotShared(taken: readonly number[]): Text | undefined {
  const total = sum(taken);
  const unshared = text(
    `the points add up to ${total}, but a round has ${ROUND_POINTS}`,
    `les points font ${total} en tout, mais une donne en compte ${ROUND_POINTS}`,
    `die Punkte ergeben ${total}, aber eine Runde hat ${ROUND_POINTS}`,
  );
  return taken.map(whyNotTaken).find(Boolean) ?? (total === ROUND_POINTS ? undefined : unshared);
}
