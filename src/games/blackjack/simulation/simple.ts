import { QuickRandom } from '../../../core/quick-random.ts';
import { addCounts, type Simulator } from '../../../core/simulation.ts';
import { fullShoe } from '../casino/table.ts';
import { LIMIT, points } from '../score.ts';

/** In the simple game no hand does better than to draw below this and stand from it. */
export const BEST_STAND = 16;

/** Card values, shuffled as they are dealt, so that those which stay in the deck cost nothing. */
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

export const HIGHEST_SCORE = BEST_STAND - 1 + 10;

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
