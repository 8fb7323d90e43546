import { uniformInt } from 'pure-rand/distribution/uniformInt';
import { xoroshiro128plus } from 'pure-rand/generator/xoroshiro128plus';
import { itemAt } from './errors.ts';

/** A source of chance: it returns a uniform whole number from 0 to `count` - 1. */
export type Random = (count: number) => number;

/** Seeds are whole numbers below this. */
export const SEED_RANGE = 2 ** 32;

/** A repeatable source. The streams of one seed are independent of each other. */
export function seededRandom(seed: number, stream = 0): Random {
  const generator = xoroshiro128plus(seed);
  // Without a first jump, neighbouring seeds start with nearly the same numbers.
  for (let jumps = 0; jumps <= stream; jumps++) generator.jump();
  return (count) => uniformInt(generator, 0, count - 1);
}

const pool = new Uint32Array(256);
let unread = 0;

/** The platform's cryptographic source, which nobody can predict. */
export const secureRandom: Random = (count) => {
  // Numbers beyond the last multiple of `count` are rejected, or small results would be likelier.
  const limit = SEED_RANGE - (SEED_RANGE % count);
  for (;;) {
    if (unread === 0) unread = crypto.getRandomValues(pool).length;
    const word = itemAt(pool, --unread);
    if (word < limit) return word % count;
  }
};

/** A repeatable source if there is a seed, and an unpredictable one otherwise. */
export function randomFrom(seed: number | undefined, stream = 0): Random {
  return seed === undefined ? secureRandom : seededRandom(seed, stream);
}

export function pick<Item>(items: readonly Item[], random: Random = secureRandom): Item {
  return itemAt(items, items.length > 1 ? random(items.length) : 0);
}

/** A copy in uniformly random order (Fisher and Yates). */
export function shuffle<Item>(items: readonly Item[], random: Random = secureRandom): Item[] {
  const result = [...items];
  for (let last = result.length - 1; last > 0; last--) {
    const other = random(last + 1);
    [result[last], result[other]] = [itemAt(result, other), itemAt(result, last)];
  }
  return result;
}
