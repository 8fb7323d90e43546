// Tells the kernel what a seat can see. It is told nothing else, which is why it cannot cheat.

import { aceHigh, type Card, SUITS, suitOf } from '../../../cards/card.ts';
import type { Pile } from '../../../cards/pile.ts';
import type { Seat } from '../../../core/game.ts';
import { sum } from '../../../core/statistics.ts';
import type { Knowledge } from '../bots/knowledge.ts';
import { ANY_CONTRACTS, type AnyContract, CONTRACTS, JASS_DECK, valuesOf } from '../contracts.ts';
import type { TableView, TrickRound } from '../round.ts';
import { seatsFrom } from '../tricks.ts';
import type { Kernel } from './kernel.ts';

// As in kernel/cards.as.ts.
const PUSH = CONTRACTS.length;
const SLALOM = 8;
const GUSCHTI = 16;

/** The softmax temperatures, in points, with which an expert follows the network's ratings. */
interface Temperatures {
  readonly card: number;
  readonly call: number;
}

function packContract(contract: AnyContract): number {
  const kind = contract.startsWith('slalom')
    ? SLALOM
    : contract.startsWith('guschti')
      ? GUSCHTI
      : 0;
  return kind + CONTRACTS.indexOf(valuesOf(contract));
}

const PACKED = new Map<string, number>([
  ...JASS_DECK.map((card) => [card, 16 * SUITS.indexOf(suitOf(card)) + aceHigh(card) - 6] as const),
  ...ANY_CONTRACTS.map((contract) => [contract, packContract(contract)] as const),
]);

export function packMove(move: Card | AnyContract | 'push' | 'pass'): number {
  return PACKED.get(move) ?? PUSH;
}

export function packCards(cards: Pile): bigint {
  return cards.reduce((mask, card) => mask | (1n << BigInt(packMove(card))), 0n);
}

/** The others' style of play is judged by this many earlier rounds. */
export const ROUNDS_RECALLED = 3;

function observeCards(kernel: Kernel, seat: Seat, hand: Pile, round: TrickRound): void {
  kernel.beginEvidence(seat, packCards(hand));
  for (const { cards } of [...round.tricks, round.trick]) {
    for (const card of cards) kernel.observeCard(packMove(card));
  }
}

/**
 * Shows the kernel the last few rounds and then the present one, with the cards that a deal must
 * agree with. `setUpTable` sets a form's rules and the calls of a round.
 */
export function setUpRounds<View extends TableView>(
  kernel: Kernel,
  view: View,
  seat: Seat,
  { unseen, possible }: Knowledge,
  temperatures: Temperatures,
  setUpTable: (kernel: Kernel, view: View) => void,
): void {
  const { round, history, hand, handSizes } = view;
  // A hand typed in from a real table may come without the tricks before it. The others' choices
  // then say nothing, since they were made among cards that nobody knows.
  const whole = (hand.length + round.tricks.length) * handSizes.length === JASS_DECK.length;
  kernel.setTemperatures(whole ? temperatures.card : 0, temperatures.call);
  for (const past of history.slice(-ROUNDS_RECALLED)) {
    setUpTable(kernel, { ...view, round: past });
    observeCards(kernel, seat, [], past as TrickRound);
    kernel.weighPastRound();
  }
  setUpTable(kernel, view);
  observeCards(kernel, seat, hand, round);
  // At a table of three, the fourth pile is empty.
  for (const other of seatsFrom(0)) {
    kernel.setPile(other, handSizes[other] ?? 0, packCards(possible[other] ?? []));
  }
  kernel.setPile(seat, unseen.length + hand.length - sum(handSizes), packCards(unseen));
}
