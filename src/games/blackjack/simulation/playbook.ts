// A hand as one small number, and a chart as a table indexed by it.
import { countAces, dealerDraws, type HandValue } from '../casino/hand.ts';
import { ACTIONS, type Action } from '../casino/state.ts';
import { type Chart, chartAction } from '../odds/chart.ts';
import { VALUES } from '../odds/shoe.ts';
import { LIMIT } from '../score.ts';

/** A packed hand is its total with aces as 1, plus this if it holds an ace. */
const HAS_ACE = 32;
const HANDS = 2 * HAS_ACE;

export function withCard(hand: number, card: number): number {
  // (card - 2) >> 31 is all ones for an ace and 0 otherwise, with no branch to mispredict.
  return (hand + card) | (((card - 2) >> 31) & HAS_ACE);
}

function valueOfPacked(hand: number): HandValue {
  return countAces(hand % HAS_ACE, hand >= HAS_ACE);
}

export const TOTALS = Uint8Array.from({ length: HANDS }, (_, hand) => valueOfPacked(hand).total);

/** What the chart says, as places in `ACTIONS`. */
export interface Playbook {
  /** By upcard, first card and second card: before a split, and after one. */
  readonly opening: Uint8Array;
  readonly afterSplit: Uint8Array;
  /** The same when the table allows no further split. */
  readonly lastSplit: Uint8Array;
  /** By upcard and packed hand: 1 to draw with three cards or more. */
  readonly draws: Uint8Array;
  /** By packed hand: 1 if the dealer draws. */
  readonly dealerDraws: Uint8Array;
}

export function twoCardPlace(up: number, first: number, second: number): number {
  return (up << 8) | (first << 4) | second;
}

export function handPlace(up: number, hand: number): number {
  return up * HANDS + hand;
}

export function playbookOf(chart: Chart): Playbook {
  const { das, surrender, maxHands } = chart.table;

  function twoCards(allowed: Partial<Record<Action, boolean>>): Uint8Array {
    const open = ACTIONS.filter((action) => allowed[action] ?? true);
    const plays = new Uint8Array(twoCardPlace(11, 0, 0));
    for (const first of VALUES) {
      for (const second of VALUES) {
        const value = valueOfPacked(withCard(withCard(0, first), second));
        const hand = { ...value, pair: first === second ? first : undefined };
        for (const up of VALUES) {
          plays[twoCardPlace(up, first, second)] = ACTIONS.indexOf(
            chartAction(chart, hand, up, open),
          );
        }
      }
    }
    return plays;
  }

  const draws = Uint8Array.from({ length: handPlace(11, 0) }, (_, place) => {
    const [up, hand] = [Math.floor(place / HANDS), valueOfPacked(place % HANDS)];
    const playable = up > 0 && hand.total < LIMIT;
    return Number(playable && chartAction(chart, hand, up, ['draw', 'stand']) === 'draw');
  });
  return {
    opening: twoCards({ surrender, split: maxHands > 1 }),
    afterSplit: twoCards({ surrender: false, double: das }),
    lastSplit: twoCards({ surrender: false, double: das, split: false }),
    draws,
    dealerDraws: TOTALS.map((_, hand) => Number(dealerDraws(valueOfPacked(hand), chart.table))),
  };
}
