// The conventions of src/games/jass/bots/conventions.ts in outline, as fines in training. The network
// then plays as the search does, which lets the search read its partner.

import {
  beatersOf,
  bit,
  lowest,
  OBENABE,
  suitCards,
  trumpCards,
} from '../../src/games/jass/search/kernel/cards.as';
import { Position } from '../../src/games/jass/search/kernel/position.as';
import { contract, pushed } from '../../src/games/jass/search/kernel/table.as';

/** The cards of `cards` that none of `rivals` outranks in their suit. */
function unbeaten(cards: u64, rivals: u64): u64 {
  let found: u64 = 0;
  for (; cards; cards &= cards - 1) {
    const card = lowest(cards);
    if (!(beatersOf(card, contract) & suitCards(card >> 4) & rivals)) found |= bit(card);
  }
  return found;
}

/** The side suits that a record such as `leads` has for a seat. */
function suitsIn(record: i32, seat: i32): u64 {
  let cards: u64 = 0;
  for (let suit = 0; suit < 4; suit++) {
    if ((record >> (4 * suit + seat)) & 1) cards |= suitCards(suit);
  }
  return cards & ~trumpCards(contract);
}

/** In points of lead, for the seat to move. */
export function fineFor(position: Position, card: i32): f32 {
  const hand = position.hand(position.seat);
  const partner = position.seat ^ 2;
  const trumps = hand & trumpCards(contract);
  const masters = unbeaten(hand, position.live & ~hand);
  const played = bit(card);
  if (position.place > 0) {
    if (card >> 4 === position.ledSuit) return 0;
    if (played & trumps) return position.topSeat === partner ? 1 : 0;
    return masters & suitCards(card >> 4) ? 1 : 0;
  }
  if (pushed && trumps && position.tricksLeft() === 9) {
    if (!(played & trumps)) return 16;
    return played & unbeaten(trumps, trumps) ? 0 : 8;
  }
  if (contract >= OBENABE && masters) {
    if (!(played & masters)) return 4;
    return played & unbeaten(masters, hand) ? 0 : 1;
  }
  if (played & (trumps | masters)) return 0;
  if (played & suitsIn(position.discards, partner)) return 1;
  const returns = hand & suitsIn(position.leads, partner);
  return returns && !(played & returns) ? 1 : 0;
}
