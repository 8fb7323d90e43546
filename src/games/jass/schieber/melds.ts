import { aceHigh, type Card, JACK, KING, QUEEN, rankOf, suitOf } from '../../../cards/card.ts';
import { type Pile, sorted, without } from '../../../cards/pile.ts';
import { itemAt } from '../../../core/errors.ts';
import { sum } from '../../../core/statistics.ts';
import { type Contract, isTrump } from '../contracts.ts';

/** A run in one suit, or four of a kind. */
export interface Meld {
  readonly kind: 'run' | 'four';
  /** Lowest first. */
  readonly cards: Pile;
  readonly points: number;
}

/** On the `old` scale long runs stop at 100, low fours score nothing and no card counts in two melds. */
export type MeldScale = 'modern' | 'old';

export const STOECK_POINTS = 20;

function runsOf(hand: Pile, scale: MeldScale): Meld[] {
  const runs: Card[][] = [];
  for (const card of sorted(hand)) {
    const run = runs.at(-1);
    const last = run?.at(-1);
    const follows = last && suitOf(last) === suitOf(card) && aceHigh(last) + 1 === aceHigh(card);
    if (run && follows) run.push(card);
    else runs.push([card]);
  }
  return runs
    .filter((cards) => cards.length >= 3)
    .map((cards) => {
      const points = cards.length === 3 ? 20 : 50 * (cards.length - 3);
      return { kind: 'run', cards, points: scale === 'old' ? Math.min(points, 100) : points };
    });
}

function foursOf(hand: Pile, scale: MeldScale): Meld[] {
  return [...new Set(hand.map(rankOf))].flatMap((rank): Meld[] => {
    const cards = sorted(hand.filter((card) => rankOf(card) === rank));
    if (cards.length < 4 || (scale === 'old' && [6, 7, 8].includes(rank))) return [];
    return [{ kind: 'four', cards, points: rank === JACK ? 200 : rank === 9 ? 150 : 100 }];
  });
}

export function meldPoints(melds: readonly Meld[]): number {
  return sum(melds.map(({ points }) => points));
}

/** All the melds that a hand scores, without Stöck, highest points first. */
export function findMelds(hand: Pile, scale: MeldScale = 'modern'): readonly Meld[] {
  const fours = foursOf(hand, scale);
  const melds =
    scale === 'old' ? bestWithoutSharing(hand, fours) : [...fours, ...runsOf(hand, scale)];
  return melds.sort((a, b) => b.points - a.points || b.cards.length - a.cards.length);
}

/** When a card may count only once, two runs can be worth more than the four of a kind that breaks them. */
function bestWithoutSharing(hand: Pile, [four, ...others]: readonly Meld[]): Meld[] {
  if (!four) return runsOf(hand, 'old');
  const kept = [four, ...bestWithoutSharing(without(hand, four.cards), others)];
  const dropped = bestWithoutSharing(hand, others);
  return meldPoints(dropped) > meldPoints(kept) ? dropped : kept;
}

/** Positive if `a` is the better meld: by points, then cards, then rank, then trump. */
export function compareMelds(a: Meld, b: Meld, contract: Contract): number {
  const height = ({ cards }: Meld): number =>
    aceHigh(itemAt(cards, 0)) * (contract === 'undenufe' ? -1 : 1);
  const trump = ({ cards }: Meld): number => Number(cards.every((card) => isTrump(card, contract)));
  return (
    a.points - b.points ||
    a.cards.length - b.cards.length ||
    height(a) - height(b) ||
    trump(a) - trump(b)
  );
}

/** Whether these cards include both the king and the queen of trumps. */
export function hasStoeck(cards: Pile, contract: Contract): boolean {
  const trumps = cards.filter((card) => isTrump(card, contract)).map(rankOf);
  return trumps.includes(KING) && trumps.includes(QUEEN);
}
