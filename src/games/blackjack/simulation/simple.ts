import { itemAt } from '../../../core/errors.ts';
import { QuickRandom } from '../../../core/quick-random.ts';
import {
  addCounts,
  type Estimate,
  estimate,
  type SimulationSettings,
  type Simulator,
  simulate,
} from '../../../core/simulation.ts';
import { sum } from '../../../core/statistics.ts';
import { fullShoe } from '../casino/table.ts';
import { simpleOdds } from '../odds/odds.ts';
import { LIMIT, points } from '../score.ts';

/** The best play in the simple game is to draw below this score, and to stand from it on. */
const BEST_STAND = 16;

/** A deck of card values. It shuffles as it deals, so the cards that are not drawn cost no time. */
export class PackedDeck {
  readonly #cards = Uint8Array.from(fullShoe(1), points);
  readonly #random: QuickRandom;
  #dealt = 0;

  constructor(random: QuickRandom) {
    this.#random = random;
  }

  shuffle(): void {
    this.#dealt = 0;
  }

  draw(): number {
    const cards = this.#cards;
    const top = this.#dealt++;
    const picked = top + this.#random.below(cards.length - top);
    const card = cards[picked] ?? 0;
    cards[picked] = cards[top] ?? 0;
    cards[top] = card;
    return card;
  }
}

/** Plays a hand of the simple game. Returns the player's score, negated if the hand is lost. */
export function playSimpleHand(deck: PackedDeck): number {
  let player = 0;
  let computer = 0;
  deck.shuffle();
  while (player < BEST_STAND) player += deck.draw();
  if (player > LIMIT) return -player;
  while (computer <= player) computer += deck.draw();
  return computer > LIMIT ? player : -player;
}

const HIGHEST_SCORE = BEST_STAND - 1 + 10;

/** Its tally counts hands by the result of `playSimpleHand`, from `-HIGHEST_SCORE` up. */
export const simpleSimulator: Simulator<undefined, Float64Array> = {
  name: 'simple',
  batchSize: () => 250_000,
  play(_plan, { seed, index, games }) {
    const deck = new PackedDeck(new QuickRandom(seed, index));
    const hands = new Float64Array(2 * HIGHEST_SCORE + 1);
    for (let game = 0; game < games; game++) {
      const place = HIGHEST_SCORE + playSimpleHand(deck);
      hands[place] = (hands[place] ?? 0) + 1;
    }
    return hands;
  },
  merge: addCounts,
};

/** The share of hands won in the simple game. */
export interface SimpleSimulation extends Estimate {
  readonly games: number;
  /** What the mean tends to. */
  readonly exact: number;
  /** The hands played and won, for each final score of the player. */
  readonly byScore: readonly { score: number; games: number; won: number }[];
}

/** Plays the simple game in the best way, each hand from a fresh deck. */
export async function simulateSimple(
  settings: SimulationSettings<SimpleSimulation>,
): Promise<SimpleSimulation> {
  const exact = simpleOdds().actions.draw ?? 0;
  function report(hands: Float64Array): SimpleSimulation {
    const byScore = Array.from({ length: HIGHEST_SCORE - BEST_STAND + 1 }, (_, step) => {
      const score = BEST_STAND + step;
      const won = itemAt(hands, HIGHEST_SCORE + score);
      return { score, games: won + itemAt(hands, HIGHEST_SCORE - score), won };
    });
    const [games, won] = [sum([...hands]), sum(byScore.map((row) => row.won))];
    const share = estimate([
      [1, won],
      [0, games - won],
    ]);
    return { games, ...share, exact, byScore };
  }
  return simulate(simpleSimulator, undefined, report, settings);
}
