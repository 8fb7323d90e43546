// All of a tournament's random numbers come from one seed through a hash. What a bot sees of them,
// such as its cards, therefore reveals neither the other numbers nor the seed.
import { sha256 } from '@noble/hashes/sha2.js';
import { type Random, secureRandom } from '../random.ts';

const WORD_RANGE = 2 ** 32;

/** A seed of 53 bits, the most that a JSON number holds exactly. */
export function drawSeed(): number {
  return secureRandom(2 ** 21) * WORD_RANGE + secureRandom(WORD_RANGE);
}

/** A repeatable sequence for each seed and purpose: SHA-256 in counter mode. */
export function hashedRandom(seed: number, purpose: string): Random {
  const encoder = new TextEncoder();
  let block = new DataView<ArrayBufferLike>(new ArrayBuffer(0));
  let [counter, offset] = [0, 0];

  function nextWord(): number {
    if (offset === block.byteLength) {
      block = new DataView(sha256(encoder.encode(`${seed} ${purpose} ${counter++}`)).buffer);
      offset = 0;
    }
    offset += 4;
    return block.getUint32(offset - 4);
  }

  return (count) => {
    // Words past the last whole multiple of `count` would favour the small results.
    const limit = WORD_RANGE - (WORD_RANGE % count);
    let word = nextWord();
    while (word >= limit) word = nextWord();
    return word % count;
  };
}
