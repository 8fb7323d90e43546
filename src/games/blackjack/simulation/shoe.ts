import type { QuickRandom } from '../../../core/quick-random.ts';
import { fullShoe } from '../casino/table.ts';
import { hiLo } from '../counting.ts';
import { points } from '../score.ts';

const TAGS = Int8Array.from({ length: 11 }, (_, value) => hiLo(value));

/** A shoe that is shuffled as it is dealt, so the cards behind the cut card cost nothing. */
export class PackedShoe {
  /** Card values. Those before `#dealt` have been dealt; the others are in no order yet. */
  readonly #cards: Uint8Array;
  readonly #random: QuickRandom;
  #dealt = 0;
  #roundStart = 0;
  /** The Hi-Lo running count. */
  running = 0;

  constructor(decks: number, random: QuickRandom) {
    this.#cards = Uint8Array.from(fullShoe(decks), points);
    this.#random = random;
  }

  get left(): number {
    return this.#cards.length - this.#dealt;
  }

  shuffle(): void {
    this.#dealt = 0;
    this.running = 0;
  }

  startRound(): void {
    this.#roundStart = this.#dealt;
  }

  draw(): number {
    const cards = this.#cards;
    if (this.#dealt === cards.length) this.#takeBackDiscards();
    const top = this.#dealt++;
    const picked = top + this.#random.below(cards.length - top);
    const card = cards[picked] ?? 0;
    cards[picked] = cards[top] ?? 0;
    cards[top] = card;
    this.running += TAGS[card] ?? 0;
    return card;
  }

  /** In mid-round: only the cards on the table stay out of the new shoe. */
  #takeBackDiscards(): void {
    this.#cards.reverse();
    this.#dealt -= this.#roundStart;
    this.#roundStart = 0;
    const onTable = this.#cards.subarray(0, this.#dealt);
    this.running = onTable.reduce((count, card) => count + hiLo(card), 0);
  }
}
