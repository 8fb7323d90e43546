import { ACTIONS } from '../casino/state.ts';
import { BET_UNIT, MAX_HANDS, NATURAL_PAYS, type Table } from '../casino/table.ts';
import { LIMIT } from '../score.ts';
import { handPlace, type Playbook, TOTALS, twoCardPlace, withCard } from './playbook.ts';
import type { PackedShoe } from './shoe.ts';

const DRAW = ACTIONS.indexOf('draw');
const DOUBLE = ACTIONS.indexOf('double');
const SPLIT = ACTIONS.indexOf('split');
const SURRENDER = ACTIONS.indexOf('surrender');

/** The casino's rules once more, on numbers and without allocation. The player never insures. */
export class PackedTable {
  readonly #shoe: PackedShoe;
  readonly #book: Playbook;
  readonly #holeCard: boolean;
  readonly #maxHands: number;
  readonly #naturalPays: number;
  readonly #totals = new Int32Array(MAX_HANDS);
  readonly #stakes = new Int32Array(MAX_HANDS);

  constructor(table: Table, book: Playbook, shoe: PackedShoe) {
    this.#shoe = shoe;
    this.#book = book;
    this.#holeCard = table.holeCard;
    this.#maxHands = table.maxHands;
    this.#naturalPays = NATURAL_PAYS[table.pays];
  }

  /** Plays a round for `BET_UNIT` chips, and returns the chips won or lost. */
  playRound(): number {
    const shoe = this.#shoe;
    shoe.startRound();
    const first = shoe.draw();
    const up = shoe.draw();
    const second = shoe.draw();
    const hole = this.#holeCard ? shoe.draw() : 0;
    if (isBlackjack(first, second)) {
      return isBlackjack(up, hole || shoe.draw()) ? 0 : this.#naturalPays;
    }
    if (isBlackjack(up, hole)) return -BET_UNIT;
    const action = this.#book.opening[twoCardPlace(up, first, second)] ?? 0;
    if (action === SPLIT) return this.#playSplit(first, up, hole);
    if (action === SURRENDER) {
      return isBlackjack(up, hole || shoe.draw()) ? -BET_UNIT : -BET_UNIT / 2;
    }
    const total = this.#playHand(withCard(withCard(0, first), second), action, up);
    const stake = action === DOUBLE ? 2 * BET_UNIT : BET_UNIT;
    const under = hole || shoe.draw();
    if (total > LIMIT || isBlackjack(up, under)) return -stake;
    return stake * compare(total, this.#playDealer(up, under));
  }

  /** Returns the hand's final total. */
  #playHand(twoCards: number, action: number, up: number): number {
    let hand = twoCards;
    if (action === DRAW || action === DOUBLE) {
      do hand = withCard(hand, this.#shoe.draw());
      while (action === DRAW && this.#book.draws[handPlace(up, hand)] === 1);
    }
    return TOTALS[hand] ?? 0;
  }

  /** Returns the dealer's final total, or 0 for a bust. */
  #playDealer(up: number, under: number): number {
    let hand = withCard(withCard(0, up), under);
    while (this.#book.dealerDraws[hand] === 1) hand = withCard(hand, this.#shoe.draw());
    const total = TOTALS[hand] ?? 0;
    return total & ((total - LIMIT - 1) >> 31);
  }

  #playSplit(card: number, up: number, hole: number): number {
    let hands = 2;
    let standing = false;
    for (let place = 0; place < hands; ) {
      const second = this.#shoe.draw();
      const plays = hands < this.#maxHands ? this.#book.afterSplit : this.#book.lastSplit;
      // A split ace takes its one card, and no action.
      const action = card === 1 ? -1 : (plays[twoCardPlace(up, card, second)] ?? 0);
      if (action === SPLIT) {
        hands++;
        continue;
      }
      const total = this.#playHand(withCard(withCard(0, card), second), action, up);
      standing ||= total <= LIMIT;
      this.#totals[place] = total;
      this.#stakes[place++] = action === DOUBLE ? 2 * BET_UNIT : BET_UNIT;
    }
    const under = hole || this.#shoe.draw();
    const dealer = standing && !isBlackjack(up, under) ? this.#playDealer(up, under) : LIMIT + 1;
    let net = 0;
    for (let place = 0; place < hands; place++) {
      const total = this.#totals[place] ?? 0;
      net += (this.#stakes[place] ?? 0) * (total > LIMIT ? -1 : compare(total, dealer));
    }
    return net;
  }
}

/** The two cards as a set of bits, so that one test does for both orders. */
function isBlackjack(first: number, second: number): boolean {
  return ((1 << first) | (1 << second)) === ((1 << 1) | (1 << 10));
}

/** 1, 0 or -1, without a branch: who wins is the least predictable thing at the table. */
function compare(own: number, other: number): number {
  return ((own - other) >> 31) - ((other - own) >> 31);
}
