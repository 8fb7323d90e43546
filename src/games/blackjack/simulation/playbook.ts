// A counter's decisions as tables of bytes, worked out once by the rules and the chart.

import { itemAt } from '../../../core/errors.ts';
import { allowedActions } from '../casino/actions.ts';
import { countAces, dealerDraws, type HandValue, shapeOf } from '../casino/hand.ts';
import { ACTIONS } from '../casino/state.ts';
import type { Table } from '../casino/table.ts';
import { type Counter, counterAction } from '../counting/plays.ts';
import { VALUES } from '../odds/shoe.ts';
import { LIMIT } from '../score.ts';

/** A packed hand is its total with aces as 1, plus 32 if it holds an ace. */
export const PACKED_HANDS: readonly HandValue[] = Array.from({ length: 64 }, (_, hand) =>
  countAces(hand % 32, hand >= 32),
);

/** By packed hand and card, in rows of 16: the dealer's next hand, which is the same once he stands. */
export function dealerSteps(table: Table): Uint8Array {
  return Uint8Array.from({ length: 16 * PACKED_HANDS.length }, (_, place) => {
    const [hand, card] = [place >> 4, place & 15];
    if (!dealerDraws(itemAt(PACKED_HANDS, hand), table)) return hand;
    return (hand + card) | (card === 1 ? 32 : 0);
  });
}

const PAGE = 1024;
const STAND = ACTIONS.indexOf('stand');

/**
 * What to do under one upcard, as places in `ACTIONS`. First come the packed hands of three cards
 * or more, and then the hands of two cards, by how many hands the player has.
 */
function pageOf(counter: Counter, up: number, count: number): Uint8Array {
  const { table } = counter.chart;
  const page = new Uint8Array(PAGE).fill(STAND);
  for (const [place, value] of PACKED_HANDS.entries()) {
    const hand = { ...value, size: 3, pair: undefined };
    if (hand.total >= LIMIT) continue;
    page[place] = ACTIONS.indexOf(
      counterAction(counter, hand, up, allowedActions(hand, table), count),
    );
  }
  for (let hands = 1; hands <= table.maxHands; hands++) {
    for (const first of VALUES) {
      for (const second of VALUES) {
        const hand = shapeOf([first, second]);
        if (hand.total === LIMIT) continue;
        const open = allowedActions(hand, table, hands > 1 ? { value: first, hands } : undefined);
        const action = counterAction(counter, hand, up, open, count);
        page[hands * 128 + first * 11 + second] = ACTIONS.indexOf(action);
      }
    }
  }
  return page;
}

/** The pages of all upcards. With the book of the count below, only what changes is worked out. */
export function playbookOf(counter: Counter, count: number, below?: Uint8Array): Uint8Array {
  const changes = (up: number): boolean =>
    !below || counter.plays.some((play) => play.up === up && play.index === count);
  if (below && !VALUES.some(changes)) return below;
  const book = below?.slice() ?? new Uint8Array((VALUES.length + 1) * PAGE);
  for (const up of VALUES.filter(changes)) book.set(pageOf(counter, up, count), up * PAGE);
  return book;
}
