import { sum } from '../../../core/statistics.ts';
import {
  type Action,
  allowedActions,
  countAces,
  dealerDraws,
  type HandShape,
} from '../casino/hand.ts';
import type { Table } from '../casino/table.ts';
import { LIMIT } from '../score.ts';
import { type Holding, type House, type Kernel, kernel, selectShoe } from './kernel.ts';
import { type Counts, TEN } from './shoe.ts';

/** A way to play that looks only at a hand's total and the dealer's upcard. */
export type Strategy = (hand: HandShape, up: number, open: readonly Action[]) => Action;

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
 * The expected value (EV) of each hand against one upcard, per unit bet, computed on demand.
 *
 * At most tables the dealer's blackjack takes exactly one bet, however the hand is played. Those
 * deals count as 0 here, and the values are not conditioned on their absence. Each value is then a
 * plain average over the next card, so that the values of split hands can be added up.
 */
export class HandEvs {
  readonly table: Table;
  /** The shoe lacks the upcard, but still holds the cards of the hands that are valued. */
  readonly shoe: Counts;
  readonly #up: number;
  readonly #size: number;
  readonly #dealer: House;
  readonly #strategy: Strategy | undefined;
  /** True if the dealer peeks or takes original bets only, which give the same values. */
  readonly #takesOneBet: boolean;
  /** The pair whose split the kernel holds. */
  #split: number | undefined;

  /** Without a strategy, every hand is played in the best way for its exact cards. */
  constructor(table: Table, up: number, shoe: Counts, strategy?: Strategy) {
    this.table = table;
    this.shoe = shoe;
    this.#up = up;
    this.#size = sum(shoe);
    this.#dealer = dealerFrom(up, table);
    this.#strategy = strategy;
    this.#takesOneBet = table.holeCard || table.originalBetsOnly;
  }

  /** The chance that the next card has this value, once the hand has left the shoe. */
  chanceOf(hand: Holding, value: number): number {
    return ((this.shoe[value] ?? 0) - (hand.counts[value] ?? 0)) / (this.#size - hand.size);
  }

  dealerBlackjack(hand: Holding): number {
    const card = this.#dealer.blackjackCard;
    return card === 0 ? 0 : this.chanceOf(hand, card);
  }

  /** The chance of the deals that do not count as 0. */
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
   * The value of a hand that came from splitting `pair` and is not split again. It is played as the
   * same cards would be unsplit. The shoe lacks the pair's other card, and `gone` more of that value.
   */
  splitHand(hand: Holding, pair: number, gone: number): number {
    const ready = this.#kernel();
    if (this.#split !== pair) ready.beginSplit(pair);
    this.#split = pair;
    const open = allowedActions(hand, this.table, { value: pair, hands: 2 });
    return ready.splitHand(hand.index, gone, open.includes('draw'), open.includes('double'));
  }

  #kernel(): Kernel {
    if (selectShoe(this, this.#dealer, this.shoe)) {
      this.#split = undefined;
      kernel().setRules(this.#dealer.blackjackCard, this.#takesOneBet, Boolean(this.#strategy));
      if (this.#strategy) loadStrategy(this.#strategy, this.#up);
    }
    return kernel();
  }
}

function loadStrategy(strategy: Strategy, up: number): void {
  for (let total = 1; total < LIMIT; total++) {
    for (const soft of [false, true]) {
      const hand = { total, soft, size: 2, pair: undefined };
      const draws = strategy(hand, up, ['draw', 'stand']) === 'draw';
      const doubles = strategy(hand, up, ['draw', 'stand', 'double']) === 'double';
      kernel().setChartRow(total, soft, draws, doubles);
    }
  }
}
