import { sum } from '../../../core/statistics.ts';
import { allowedActions } from '../casino/actions.ts';
import { countAces, dealerDraws, type HandShape } from '../casino/hand.ts';
import type { Action } from '../casino/state.ts';
import type { Table } from '../casino/table.ts';
import { LIMIT } from '../score.ts';
import type { Holding } from './holdings.ts';
import { type House, type Kernel, kernel, turnTo } from './kernel.ts';
import { type Counts, TEN } from './shoe.ts';

/** A way to play that goes by a hand's total alone. */
export type Strategy = (hand: HandShape, open: readonly Action[]) => Action;

function dealerFrom(up: number, table: Table): House {
  return {
    name: `dealer ${up} ${table.h17}`,
    blackjackCard: up === 1 ? TEN : up === TEN ? 1 : 0,
    standsOn(hard, hasAce) {
      const hand = countAces(hard + up, hasAce || up === 1);
      return dealerDraws(hand, table) ? undefined : hand.total;
    },
  };
}

/**
 * What each hand is worth against one upcard, per unit bet, computed when first asked.
 *
 * Where the dealer's blackjack takes one bet however the hand is played, those deals count as 0
 * here, instead of being conditioned away. So values stay plain averages over the next card, and
 * splits can add them up.
 */
export class HandEvs {
  readonly table: Table;
  /** Without the upcard, but with the cards of the hands that are asked about. */
  readonly shoe: Counts;
  readonly #size: number;
  readonly #dealer: House;
  readonly #strategy: Strategy | undefined;
  /** The dealer peeks, or takes original bets only, which comes to the same. */
  readonly #takesOneBet: boolean;
  /** The pair whose split the kernel holds. */
  #split: number | undefined;

  /** Without a strategy, hands are played on in the best way for their very cards. */
  constructor(table: Table, up: number, shoe: Counts, strategy?: Strategy) {
    this.table = table;
    this.shoe = shoe;
    this.#size = sum(shoe);
    this.#dealer = dealerFrom(up, table);
    this.#strategy = strategy;
    this.#takesOneBet = table.holeCard || table.originalBetsOnly;
  }

  /** The chance that the next card beside this hand has this value. */
  chanceOf(hand: Holding, value: number): number {
    return ((this.shoe[value] ?? 0) - (hand.counts[value] ?? 0)) / (this.#size - hand.size);
  }

  /** The chance that the dealer has blackjack, seen with this hand. */
  dealerBlackjack(hand: Holding): number {
    const card = this.#dealer.blackjackCard;
    return card === 0 ? 0 : this.chanceOf(hand, card);
  }

  /** The chance of the deals that count here. */
  counted(hand: Holding): number {
    return this.#takesOneBet ? 1 - this.dealerBlackjack(hand) : 1;
  }

  stand(hand: Holding): number {
    return this.#kernel().stand(hand.index);
  }

  draw(hand: Holding): number {
    return this.#kernel().draw(hand.index);
  }

  double(hand: Holding): number {
    return this.#kernel().double(hand.index);
  }

  /** Late surrender: a blackjack that the dealer has yet to show takes the other half too. */
  surrender(hand: Holding): number {
    const blackjack = this.dealerBlackjack(hand);
    return -(1 - blackjack) / 2 - (this.#takesOneBet ? 0 : blackjack);
  }

  /**
   * A hand that came from splitting `pair` and is not split again, played as the same cards would be
   * unsplit. The pair's other card is out of the shoe, and `gone` more of that value.
   */
  splitHand(hand: Holding, pair: number, gone: number): number {
    const briefed = this.#kernel();
    if (this.#split !== pair) briefed.beginSplit(pair);
    this.#split = pair;
    const open = allowedActions(hand, this.table, { value: pair, hands: 2 });
    return briefed.splitHand(hand.index, gone, open.includes('draw'), open.includes('double'));
  }

  #kernel(): Kernel {
    if (turnTo(this, this.#dealer, this.shoe)) {
      this.#split = undefined;
      kernel().setRules(this.#dealer.blackjackCard, this.#takesOneBet, Boolean(this.#strategy));
      if (this.#strategy) teach(this.#strategy);
    }
    return kernel();
  }
}

function teach(strategy: Strategy): void {
  for (let total = 1; total < LIMIT; total++) {
    for (const soft of [false, true]) {
      const hand = { total, soft, size: 2, pair: undefined };
      const draws = strategy(hand, ['draw', 'stand']) === 'draw';
      const doubles = strategy(hand, ['draw', 'stand', 'double']) === 'double';
      kernel().setChartRow(total, soft, draws, doubles);
    }
  }
}
