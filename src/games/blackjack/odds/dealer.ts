import { countAces, dealerDraws } from '../casino/hand.ts';
import type { Table } from '../casino/table.ts';
import { LIMIT } from '../score.ts';
import { type House, houseNamed } from './house.ts';

/** The ways for the dealer to finish from an upcard. Blackjack is left out: it is no plain 21. */
export function dealerFrom(up: number, table: Table): House {
  return houseNamed(`dealer ${up} ${table.h17}`, ({ hard, counts, size }) => {
    const hand = countAces(hard + up, up === 1 || counts[1] !== 0);
    if (dealerDraws(hand, table)) return undefined;
    return size === 1 && hand.total === LIMIT ? Number.POSITIVE_INFINITY : hand.total;
  });
}
