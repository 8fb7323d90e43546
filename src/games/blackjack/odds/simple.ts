import { sum } from '../../../core/statistics.ts';
import { LIMIT } from '../score.ts';
import { type Holding, type House, kernel, selectShoe, withCard } from './kernel.ts';
import { type Counts, VALUES } from './shoe.ts';

/** The computer stops only above the player's score, so it never ties. */
function computerAgainst(score: number): House {
  return {
    name: `computer ${score}`,
    blackjackCard: 0,
    standsOn: (hard) => (hard > score ? hard : undefined),
  };
}

/** The chance of winning the simple game from `start`, by standing or by drawing and playing best. */
export function winChances(start: Holding, deck: Counts): { draw: number; stand: number } {
  const size = sum(deck);
  const copies = (hand: Holding, value: number): number =>
    (deck[value] ?? 0) - (hand.counts[value] ?? 0);
  const byScore = Array.from({ length: LIMIT + 1 }, () => new Set<Holding>());
  byScore[start.hard]?.add(start);
  for (const hands of byScore) {
    for (const hand of hands) {
      for (const value of VALUES) {
        const next = copies(hand, value) > 0 ? withCard(hand, value) : undefined;
        if (next) byScore[next.hard]?.add(next);
      }
    }
  }

  const best = new Map<Holding, number>();
  let chances = { draw: 0, stand: 0 };
  // From the highest score down, so that the hands after a draw are known and `start` comes last.
  for (const [score, hands] of [...byScore.entries()].reverse()) {
    const computer = computerAgainst(score);
    for (const hand of hands) {
      let wins = 0;
      for (const value of VALUES) {
        const next = withCard(hand, value);
        if (next) wins += copies(hand, value) * (best.get(next) ?? 0);
      }
      chances = { draw: wins / (size - hand.size), stand: standing(hand, computer, deck) };
      best.set(hand, Math.max(chances.draw, chances.stand));
    }
  }
  return chances;
}

function standing(hand: Holding, computer: House, deck: Counts): number {
  // No card takes the computer from 11 or less past 21.
  if (hand.hard <= 11) return 0;
  if (selectShoe(computer, computer, deck)) kernel().setRules(0, true, false);
  // The kernel's value is the chance of a win less that of a loss.
  return Math.max(0, (1 + kernel().stand(hand.index)) / 2);
}
