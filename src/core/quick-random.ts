import { SEED_RANGE, seededRandom } from './random.ts';

/**
 * A repeatable source for simulations, several times quicker than `seededRandom` because it stays
 * within 32-bit integers. The generator is Chris Doty-Humphrey's sfc32.
 */
export class QuickRandom {
  readonly #state: Int32Array;

  /** The streams of one seed are independent, and any of them starts in constant time. */
  constructor(seed: number, stream: number) {
    const [bySeed, byStream] = [seededRandom(seed), seededRandom(stream, 1)];
    this.#state = Int32Array.from([0, 1, 2, 3], () => bySeed(SEED_RANGE) ^ byStream(SEED_RANGE));
  }

  /** A uniform whole number from 0 to `count` - 1, for counts up to 512. */
  below(count: number): number {
    const state = this.#state;
    for (;;) {
      const b = state[1] ?? 0;
      const c = state[2] ?? 0;
      const counter = state[3] ?? 0;
      const word = ((state[0] ?? 0) + b + counter) | 0;
      state[0] = b ^ (b >>> 9);
      state[1] = c + (c << 3);
      state[2] = ((c << 21) | (c >>> 11)) + word;
      state[3] = counter + 1;
      // Lemire's method on 22 bits: scale instead of dividing, and redraw the few unfair cases.
      const scaled = Math.imul(word >>> 10, count);
      const fraction = scaled & 0x3fffff;
      if (fraction >= count || fraction >= 0x400000 % count) return scaled >> 22;
    }
  }

  /** Shuffles the first `count` items in place. */
  shuffle(items: Uint8Array, count: number): void {
    for (let last = count - 1; last > 0; last--) {
      const other = this.below(last + 1);
      const item = items[other] ?? 0;
      items[other] = items[last] ?? 0;
      items[last] = item;
    }
  }
}
