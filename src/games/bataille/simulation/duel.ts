import type { QuickRandom } from '../../../core/quick-random.ts';
import { type BatailleOptions, FACE_DOWN } from '../options.ts';
import { DRAW, type PackedGame, PLACES, PLAYING } from './packed.ts';

// V8 compiles a module's own constants into the code, but not imports or fields, and this saves a
// third of the time. So all duels share these buffers, and each deal must end before the next starts.
const RING = PLACES;
const IN_RING = RING - 1;
const rings = new Uint8Array(2 * RING);
const pot = new Uint8Array(RING);

/**
 * The fast game for two players. Each pile is a ring buffer. Both players lay cards in step, so one
 * `top` serves both rings, and the second pile's size follows from the first's.
 */
export class Duel implements PackedGame {
  tricks = 0;
  readonly #remembered = new Uint8Array(RING);
  readonly #battleCards: number;
  readonly #drawOnRunOut: boolean;
  readonly #lastPairFirst: boolean;
  /** All ones if the winner's cards are picked up first, and 0 if the first player's are. */
  readonly #winnerFirst: number;
  /** It is set only for the random pick-up. */
  readonly #random: QuickRandom | undefined;
  #top = 0;
  #firstSize = 0;
  #cards = 0;
  #rememberedSize = 0;

  constructor({ battle, runOut, pickup }: BatailleOptions, random: QuickRandom) {
    this.#battleCards = FACE_DOWN[battle] + 1;
    this.#drawOnRunOut = runOut === 'draw';
    this.#winnerFirst = pickup === 'seat-order' ? 0 : -1;
    this.#lastPairFirst = pickup === 'last-pair-first';
    this.#random = pickup === 'random' ? random : undefined;
  }

  deal(ranks: Uint8Array, sizes: readonly number[]): void {
    const first = sizes[0] ?? 0;
    const second = sizes[1] ?? 0;
    for (let place = 0; place < first; place++) rings[place] = ranks[place] ?? 0;
    for (let place = 0; place < second; place++) rings[RING + place] = ranks[first + place] ?? 0;
    this.#top = 0;
    this.#firstSize = first;
    this.#cards = first + second;
    this.tricks = 0;
  }

  play(tricks: number): number {
    const last = this.tricks + tricks;
    for (;;) {
      this.#playUntilTie(last);
      if (this.#firstSize === 0) return 1;
      if (this.#firstSize === this.#cards) return 0;
      if (this.tricks === last) return PLAYING;
      const result = this.#battle();
      if (result !== PLAYING) return result;
    }
  }

  /** The processor cannot guess who takes a trick, so this loop never branches on that. */
  #playUntilTie(last: number): void {
    const cards = this.#cards;
    const random = this.#random;
    const winnerFirst = this.#winnerFirst;
    let top = this.#top;
    let size = this.#firstSize;
    let tricks = this.tricks;
    while (size !== 0 && size !== cards && tricks !== last) {
      const first = rings[top] ?? 0;
      const second = rings[RING + top] ?? 0;
      if (first === second) break;
      /** All ones if the second player wins, else 0. */
      const lost = (first - second) >> 31;
      const swap = (first ^ second) & (random ? -random.below(2) : lost & winnerFirst);
      const ring = RING & lost;
      const bottom = top + size + ((cards - 2 * size) & lost);
      rings[ring + (bottom & IN_RING)] = first ^ swap;
      rings[ring + ((bottom + 1) & IN_RING)] = second ^ swap;
      size += lost | 1;
      top = (top + 1) & IN_RING;
      tricks++;
    }
    this.#top = top;
    this.#firstSize = size;
    this.tricks = tricks;
  }

  #battle(): number {
    const top = this.#top;
    const firstSize = this.#firstSize;
    const secondSize = this.#cards - firstSize;
    let laid = 1;
    let lead = 0;
    while (lead === 0) {
      laid += this.#battleCards;
      if (laid > firstSize || laid > secondSize) {
        const drawn = this.#drawOnRunOut || firstSize === secondSize;
        return drawn ? DRAW : Number(secondSize > firstSize);
      }
      const place = (top + laid - 1) & IN_RING;
      lead = (rings[place] ?? 0) - (rings[RING + place] ?? 0);
    }
    const lost = lead >> 31;
    const ring = RING & lost;
    const firstRing = ring & this.#winnerFirst;
    for (let card = 0; card < laid; card++) {
      const place = (top + card) & IN_RING;
      const own = this.#lastPairFirst ? 2 * (laid - 1 - card) : card;
      pot[own] = rings[firstRing + place] ?? 0;
      pot[own + (this.#lastPairFirst ? 1 : laid)] = rings[RING - firstRing + place] ?? 0;
    }
    this.#random?.shuffle(pot, 2 * laid);
    const bottom = top + firstSize + ((secondSize - firstSize) & lost);
    for (let card = 0; card < 2 * laid; card++) {
      rings[ring + ((bottom + card) & IN_RING)] = pot[card] ?? 0;
    }
    this.#top = (top + laid) & IN_RING;
    this.#firstSize += laid * (lost | 1);
    this.tricks++;
    return PLAYING;
  }

  /** The card at a place in the first pile followed by the second. */
  #cardAt(place: number): number {
    const second = place >= this.#firstSize;
    const depth = second ? place - this.#firstSize : place;
    return rings[(second ? RING : 0) + ((this.#top + depth) & IN_RING)] ?? 0;
  }

  remember(): void {
    this.#rememberedSize = this.#firstSize;
    for (let place = 0; place < this.#cards; place++) this.#remembered[place] = this.#cardAt(place);
  }

  isAsRemembered(): boolean {
    if (this.#rememberedSize !== this.#firstSize) return false;
    for (let place = 0; place < this.#cards; place++) {
      if (this.#remembered[place] !== this.#cardAt(place)) return false;
    }
    return true;
  }
}
