import type { HandEvs } from './hand-evs.ts';
import { holdingOf } from './kernel.ts';
import { chanceOf, less, VALUES } from './shoe.ts';

/** What one split card is worth if it is not split again. */
interface Single {
  /** The chance that its second card makes a pair. */
  readonly pairs: number;
  /** Its value over all second cards, and the part of it from those that make no pair. */
  readonly whole: number;
  readonly unpaired: number;
}

/** How far splitting has got in this round. */
export interface SplitRoom {
  /** How many more splits the table and the bankroll allow. */
  readonly splits: number;
  /** Split cards that still wait for their second card. */
  readonly waiting: number;
}

/**
 * What splitting a pair is worth, if each hand is then played as `unsplit` would play the same
 * cards, and a new pair is split again while that is allowed.
 *
 * The strategy ignores the cards that other hands take, so on average they change nothing, like
 * cards burnt from the top of the shoe. Only further cards of the pair's value matter, because they
 * decide how many hands there are. So one hand is valued for each number of those that are gone.
 * Eric Farmer's calculator calls this convention CDZ-.
 */
export function splitValue(unsplit: HandEvs, value: number, room: SplitRoom): number {
  const { splits, waiting } = room;
  const singles: Single[] = [];

  function single(gone: number): Single {
    const afterFirst = less(unsplit.shoe, value, 2 + gone);
    let [whole, unpaired] = [0, 0];
    for (const second of VALUES) {
      const chance = chanceOf(afterFirst, second);
      if (chance === 0) continue;
      const worth = unsplit.splitHand(holdingOf([value, second]), value, gone);
      whole += chance * worth;
      if (second !== value) unpaired += chance * worth;
    }
    return { pairs: chanceOf(afterFirst, value), whole, unpaired };
  }

  /** The value of `cards` split cards, with `left` splits to go and `gone` more pair cards out. */
  function together(cards: number, left: number, gone: number): number {
    if (cards === 0) return 0;
    singles[gone] ??= single(gone);
    const { pairs, whole, unpaired } = singles[gone];
    if (left === 0 || pairs === 0) return cards * whole;
    const splitAgain = pairs * together(cards + 1, left - 1, gone + 1);
    // The value of the other cards if the first makes no pair: all cases minus those where it does.
    const others = together(cards - 1, left, gone) - pairs * together(cards - 1, left, gone + 1);
    return splitAgain + unpaired + others;
  }

  // The waiting cards are worth something whether or not this pair is split: leave that out.
  return together(waiting + 2, splits - 1, 0) - together(waiting, splits, 0);
}
