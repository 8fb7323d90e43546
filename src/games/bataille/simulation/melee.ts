import type { QuickRandom } from '../../../core/quick-random.ts';
import { type BatailleOptions, FACE_DOWN } from '../options.ts';
import { DRAW, type PackedGame, PLACES, PLAYING } from './packed.ts';

const RING = PLACES;
const IN_RING = RING - 1;

/** A set of seats is a number with a bit for each. */
function isOneSeat(seats: number): boolean {
  return (seats & (seats - 1)) === 0;
}

/** The fast game for any number of players. Each pile is a ring buffer. */
export class Melee implements PackedGame {
  tricks = 0;
  readonly #options: BatailleOptions;
  readonly #battleCards: number;
  readonly #random: QuickRandom;
  readonly #rings: Uint8Array;
  readonly #tops: Uint8Array;
  readonly #sizes: Uint8Array;
  /** The seats that laid a card in each layer of the trick, and the cards that they laid. */
  readonly #layers = new Uint8Array(RING);
  readonly #laid: Uint8Array;
  readonly #pot = new Uint8Array(RING);
  readonly #rememberedSizes: Uint8Array;
  readonly #remembered: Uint8Array;
  #withCards = 0;

  constructor(options: BatailleOptions, random: QuickRandom) {
    const { players } = options;
    this.#options = options;
    this.#battleCards = FACE_DOWN[options.battle] + 1;
    this.#random = random;
    this.#rings = new Uint8Array(players * RING);
    this.#laid = new Uint8Array(players * RING);
    this.#remembered = new Uint8Array(players * RING);
    this.#tops = new Uint8Array(players);
    this.#sizes = new Uint8Array(players);
    this.#rememberedSizes = new Uint8Array(players);
  }

  deal(ranks: Uint8Array, sizes: readonly number[]): void {
    this.#sizes.fill(0);
    this.tricks = 0;
    for (let seat = 0, next = 0; seat < sizes.length; seat++) {
      for (let left = sizes[seat] ?? 0; left > 0; left--) this.#putUnder(seat, ranks[next++] ?? 0);
    }
  }

  play(tricks: number): number {
    let result = PLAYING;
    for (let trick = 0; trick < tricks && result === PLAYING; trick++) result = this.#playTrick();
    return result;
  }

  #playTrick(): number {
    let rivals = this.#withCards;
    let layers = 0;
    let ranOut = 0;
    while (!isOneSeat(rivals)) {
      const able = rivals & this.#withCards;
      if (able !== rivals) {
        if (this.#options.runOut === 'draw') return DRAW;
        ranOut |= rivals ^ able;
        rivals = able || this.#withCards;
        continue;
      }
      const faceUp = layers % this.#battleCards === 0;
      const highest = this.#layLayer(layers++, rivals);
      if (faceUp) rivals = highest;
    }
    if (rivals === 0) return DRAW;
    const winner = 31 - Math.clz32(rivals);
    const unopposed = (this.#withCards & ~rivals) === 0;
    if (unopposed && ((this.#layers[layers - 1] ?? 0) & ranOut) !== 0) return winner;
    this.#pickUp(winner, layers);
    this.tricks++;
    return unopposed ? winner : PLAYING;
  }

  /** Returns the seats that laid the highest card. */
  #layLayer(layer: number, seats: number): number {
    const { players } = this.#options;
    let best = 0;
    let highest = 0;
    this.#layers[layer] = seats;
    for (let seat = 0; seat < players; seat++) {
      if ((seats & (1 << seat)) === 0) continue;
      const card = this.#cardAt(seat, 0);
      this.#laid[layer * players + seat] = card;
      this.#tops[seat] = (this.#tops[seat] ?? 0) + 1;
      this.#sizes[seat] = (this.#sizes[seat] ?? 0) - 1;
      if (this.#sizes[seat] === 0) this.#withCards ^= 1 << seat;
      if (card >= best) highest = (card > best ? 0 : highest) | (1 << seat);
      best = Math.max(best, card);
    }
    return highest;
  }

  #pickUp(winner: number, layers: number): void {
    const { players, pickup } = this.#options;
    const byLayer = pickup === 'last-pair-first';
    const first = pickup === 'seat-order' ? 0 : winner;
    let count = 0;
    for (let outer = 0; outer < (byLayer ? layers : players); outer++) {
      for (let inner = 0; inner < (byLayer ? players : layers); inner++) {
        const layer = byLayer ? layers - 1 - outer : inner;
        const seat = (first + (byLayer ? inner : outer)) % players;
        if (((this.#layers[layer] ?? 0) & (1 << seat)) === 0) continue;
        this.#pot[count++] = this.#laid[layer * players + seat] ?? 0;
      }
    }
    if (pickup === 'random') this.#random.shuffle(this.#pot, count);
    for (let card = 0; card < count; card++) this.#putUnder(winner, this.#pot[card] ?? 0);
  }

  #placeOf(seat: number, depth: number): number {
    return seat * RING + (((this.#tops[seat] ?? 0) + depth) & IN_RING);
  }

  #cardAt(seat: number, depth: number): number {
    return this.#rings[this.#placeOf(seat, depth)] ?? 0;
  }

  #putUnder(seat: number, card: number): void {
    const size = this.#sizes[seat] ?? 0;
    this.#rings[this.#placeOf(seat, size)] = card;
    this.#sizes[seat] = size + 1;
    this.#withCards |= 1 << seat;
  }

  remember(): void {
    this.#rememberedSizes.set(this.#sizes);
    for (let place = 0; place < this.#remembered.length; place++) {
      this.#remembered[place] = this.#cardAt(Math.floor(place / RING), place & IN_RING);
    }
  }

  isAsRemembered(): boolean {
    for (let seat = 0; seat < this.#sizes.length; seat++) {
      const size = this.#sizes[seat] ?? 0;
      if (size !== this.#rememberedSizes[seat]) return false;
      for (let depth = 0; depth < size; depth++) {
        if (this.#remembered[seat * RING + depth] !== this.#cardAt(seat, depth)) return false;
      }
    }
    return true;
  }
}
