// Reads back how the search played a move out on each of its deals.

import type { Card } from '../../../cards/card.ts';
import { itemAt } from '../../../core/errors.ts';
import type { Seat } from '../../../core/game.ts';
import { sum } from '../../../core/statistics.ts';
import { ANY_CONTRACTS, type AnyContract, JASS_DECK } from '../contracts.ts';
import { trickPoints } from '../points.ts';
import type { TableView } from '../round.ts';
import type { Estimate } from '../search/estimates.ts';
import { TRACE_BYTES } from '../search/playouts.ts';
import { packMove } from '../search/setup.ts';
import { seatAfter, type Trick } from '../tricks.ts';

export interface TakenTrick extends Trick {
  readonly winner: Seat;
  readonly points: number;
}

/** The rest of the round on one sampled deal. */
export interface Playout {
  readonly contract: AnyContract;
  /** The first is the trick that is being played. */
  readonly tricks: readonly TakenTrick[];
}

/** A move with all that the search saw after it. */
export interface Tried<Move = unknown> extends Estimate<Move> {
  readonly playouts: readonly Playout[];
}

function byCode<Move extends Card | AnyContract>(moves: readonly Move[]): Move[] {
  const table: Move[] = [];
  for (const move of moves) table[packMove(move)] = move;
  return table;
}

const CARDS = byCode(JASS_DECK);
const CALLS = byCode(ANY_CONTRACTS);

/** The layout is that of search/kernel/batch.as.ts. */
function playoutOf(trace: Uint8Array, { round, handSizes }: TableView): Playout {
  const seats = handSizes.length;
  const seatAt = (turn: number): Seat => (trace[turn] ?? 0) >> 6;
  const contract = itemAt(CALLS, trace[TRACE_BYTES - 1] ?? 0);
  const tricks: TakenTrick[] = [];
  let cards = [...round.trick.cards];
  for (let turn = JASS_DECK.length - sum(handSizes); turn < JASS_DECK.length; turn++) {
    cards.push(itemAt(CARDS, (trace[turn] ?? 0) & 63));
    if (cards.length < seats) continue;
    const points = trickPoints(cards, (turn + 1) / seats, contract);
    const leader = seatAfter(seatAt(turn), 1, seats);
    tricks.push({ leader, cards, winner: seatAt(turn + 1), points });
    cards = [];
  }
  return { contract, tricks };
}

/** The estimates of a traced search, each with its playouts. */
export function withPlayouts<Move>(
  view: TableView,
  estimates: readonly Estimate<Move>[],
): Tried<Move>[] {
  // Many predictions, and the rows that one contract can fill, share their traces.
  const known = new Map<Uint8Array, Playout[]>();
  function read(batch: Uint8Array): Playout[] {
    const playouts =
      known.get(batch) ??
      Array.from({ length: batch.length / TRACE_BYTES }, (_, deal) =>
        playoutOf(batch.subarray(deal * TRACE_BYTES), view),
      );
    known.set(batch, playouts);
    return playouts;
  }
  return estimates.map((it) => ({ ...it, playouts: (it.traces ?? []).flatMap(read) }));
}

/** The mean of a number over the playouts, or the share of them in which a condition holds. */
export function meanOver({ playouts }: Tried, of: (playout: Playout) => number | boolean): number {
  return playouts.reduce((total, playout) => total + Number(of(playout)), 0) / playouts.length;
}

/** Who played a card of a trick. */
export function playerOf({ leader, cards }: Trick, card: Card): Seat {
  return seatAfter(leader, cards.indexOf(card), cards.length);
}
