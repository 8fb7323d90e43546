import { sum } from '../../../core/statistics.ts';
import { blankTable, type Holding } from './holdings.ts';
import { type House, houseNamed } from './house.ts';
import { type Counts, VALUES } from './shoe.ts';
import { StandLoss } from './stand-loss.ts';

/** The computer stops only above the player's score, so it never ties. */
function computerAgainst(score: number): House {
  return houseNamed(`computer ${score}`, ({ hard }) => (hard > score ? hard : undefined));
}

/** The chance of winning the sheet's game with each hand, by standing or by playing on. */
export class WinChances {
  /** With the cards of the hands that are asked about. */
  readonly #deck: Counts;
  readonly #size: number;
  readonly #standLosses: StandLoss[] = [];
  readonly #best = blankTable();

  constructor(deck: Counts) {
    this.#deck = deck;
    this.#size = sum(deck);
  }

  stand(hand: Holding): number {
    const score = hand.hard;
    // No card takes the computer from 11 or less past 21.
    if (score <= 11) return 0;
    this.#standLosses[score] ??= new StandLoss(computerAgainst(score), this.#deck);
    return Math.max(0, 1 - this.#standLosses[score].to(hand, 0) / 2);
  }

  /** Drawing one card, then playing best. */
  draw(hand: Holding): number {
    let wins = 0;
    for (const value of VALUES) {
      const next = hand.next[value];
      const copies = (this.#deck[value] ?? 0) - (hand.counts[value] ?? 0);
      if (next && copies > 0) wins += copies * this.#playedBest(next);
    }
    return wins / (this.#size - hand.size);
  }

  #playedBest(hand: Holding): number {
    let chance = this.#best[hand.index] ?? 0;
    if (Number.isNaN(chance)) chance = Math.max(this.stand(hand), this.draw(hand));
    this.#best[hand.index] = chance;
    return chance;
  }
}
