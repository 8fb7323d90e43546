import { sum } from '../../../core/statistics.ts';
import type { Table } from '../casino/table.ts';
import { LIMIT } from '../score.ts';
import { blankTable, type Holding } from './holdings.ts';
import { dealerFrom } from './house.ts';
import { type Counts, TEN } from './shoe.ts';
import { StandLoss } from './stand-loss.ts';

export type Play = 'draw' | 'stand' | 'double';
export type Strategy = (hand: Holding, mayDouble: boolean) => Play;

/** What is worked out from the shoe, unless it is given. */
interface Given {
  readonly strategy?: Strategy | undefined;
  /** One that is shared with shoes that have fewer cards `gone`. */
  readonly standLoss?: StandLoss;
  readonly gone?: number;
}

/**
 * What each hand is worth against one upcard, per unit bet, computed when first asked.
 *
 * Where the dealer peeks, the deals in which he has blackjack count as 0 here, instead of being
 * conditioned away. So values stay plain averages over the next card, and splits can add them up.
 */
export class HandEvs {
  readonly table: Table;
  readonly up: number;
  /** Without the upcard, but with the cards of the hands that are asked about. */
  readonly shoe: Counts;
  /** How hands are played on: the best way for their very cards, unless another is given. */
  readonly strategy: Strategy;
  readonly #size: number;
  readonly #standLoss: StandLoss;
  readonly #gone: number;
  /** The card that gives the dealer blackjack, or 0 if none does. */
  readonly #blackjackCard: number;
  readonly #draw = blankTable();

  constructor(
    table: Table,
    up: number,
    shoe: Counts,
    { strategy, standLoss, gone = 0 }: Given = {},
  ) {
    this.table = table;
    this.up = up;
    this.shoe = shoe;
    this.strategy = strategy ?? ((hand, mayDouble) => this.#best(hand, mayDouble));
    this.#size = sum(shoe);
    this.#standLoss = standLoss ?? new StandLoss(dealerFrom(up, table), shoe);
    this.#gone = gone;
    this.#blackjackCard = up === 1 ? TEN : up === TEN ? 1 : 0;
  }

  /** The chance that the dealer has blackjack, seen with this hand. */
  dealerBlackjack(hand: Holding): number {
    const card = this.#blackjackCard;
    if (card === 0) return 0;
    return ((this.shoe[card] ?? 0) - (hand.counts[card] ?? 0)) / (this.#size - hand.size);
  }

  /** The chance that the hand gets played at all. */
  pastPeek(hand: Holding): number {
    return this.table.holeCard ? 1 - this.dealerBlackjack(hand) : 1;
  }

  stand(hand: Holding): number {
    // A win, less what ties, losses and a blackjack take off it.
    return (
      1 -
      this.#standLoss.to(hand, this.#gone) -
      this.dealerBlackjack(hand) * (this.table.holeCard ? 1 : 2)
    );
  }

  draw(hand: Holding): number {
    let value = this.#draw[hand.index] ?? 0;
    if (!Number.isNaN(value)) return value;
    value = this.#afterCard(hand, true);
    this.#draw[hand.index] = value;
    return value;
  }

  double(hand: Holding): number {
    return 2 * this.#afterCard(hand, false);
  }

  /** Late surrender: a blackjack that the dealer has yet to show takes the other half too. */
  surrender(hand: Holding): number {
    const blackjack = this.dealerBlackjack(hand);
    return -(1 - blackjack) / 2 - (this.table.holeCard ? 0 : blackjack);
  }

  /** The hand's value when played by the strategy. */
  played(hand: Holding, mayDouble: boolean): number {
    const play = hand.total === LIMIT ? 'stand' : this.strategy(hand, mayDouble);
    if (play === 'double') return this.double(hand);
    return play === 'draw' ? this.draw(hand) : this.stand(hand);
  }

  #afterCard(hand: Holding, playOn: boolean): number {
    let gains = 0;
    for (let card = 1; card <= TEN; card++) {
      const next = hand.next[card];
      if (!next) break;
      const copies = (this.shoe[card] ?? 0) - (hand.counts[card] ?? 0);
      if (copies <= 0) continue;
      const value = playOn ? this.played(next, false) : this.stand(next);
      gains += copies * (value + this.pastPeek(next));
    }
    // Count the bet as lost, then add what each card that does not bust gains on that.
    return gains / (this.#size - hand.size) - this.pastPeek(hand);
  }

  #best(hand: Holding, mayDouble: boolean): Play {
    const stand = this.stand(hand);
    const draw = this.draw(hand);
    if (mayDouble && this.double(hand) > Math.max(stand, draw)) return 'double';
    return draw > stand ? 'draw' : 'stand';
  }
}
