import { QuickRandom } from '../../../core/quick-random.ts';
import { addCounts, type Simulator } from '../../../core/simulation.ts';
import { LIMIT } from '../score.ts';
import { PackedShoe } from './shoe.ts';

/** In the sheet's game no hand does better than to draw below this and stand from it. */
export const BEST_STAND = 16;

/** Plays a hand of the sheet's game. Returns the player's score, negated if the hand is lost. */
export function playSimpleHand(deck: PackedShoe): number {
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
    const deck = new PackedShoe(1, new QuickRandom(seed, index));
    const hands = new Float64Array(2 * HIGHEST_SCORE + 1);
    for (let game = 0; game < games; game++) {
      const place = HIGHEST_SCORE + playSimpleHand(deck);
      hands[place] = (hands[place] ?? 0) + 1;
    }
    return hands;
  },
  merge: addCounts,
};
