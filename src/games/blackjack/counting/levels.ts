// What a count says about the shoe, and how often each count comes.

import { sum } from '../../../core/statistics.ts';
import { cardsBehindCut } from '../casino/table.ts';
import type { Counts } from '../odds/shoe.ts';
import { LONGEST_RAMP } from './options.ts';
import {
  imbalance,
  initialCount,
  isBalanced,
  SUIT_VALUES,
  type System,
  TAG_SCALE,
} from './systems.ts';

/** A tag minus the system's mean tag. These add up to 0 over a deck, for any system. */
export function centredTag(system: System, value: number): number {
  return (system.tags[value - 1] ?? 0) - imbalance(system) / 52;
}

function deckSquares(system: System): number {
  return 4 * sum(SUIT_VALUES.map((value) => centredTag(system, value) ** 2));
}

/** How widely a system's true count varies, relative to Hi-Lo, which has 40 cards at ±1. */
export function swing(system: System): number {
  return Math.sqrt(deckSquares(system) / 40);
}

/**
 * The average shoe at a true count: each value is thinned out in proportion to its tag. The shoe
 * keeps its size, so it holds fractions of cards. The formulas of the odds work with those too.
 */
export function shoeAt(system: System, full: Counts, trueCount: number): Counts {
  const tilt = trueCount / deckSquares(system);
  return full.map((copies, value) => copies * (1 - tilt * centredTag(system, value)));
}

/** One value of the count, rounded down. The lowest and the highest include all beyond them. */
export interface Level {
  /** A balanced system's true count, or another's running count. */
  readonly count: number;
  /** The share of all rounds that are played at this count. */
  readonly share: number;
  /** The mean true count, by centred tags. */
  readonly trueCount: number;
  /** The whole true count that decides the bet. */
  readonly betsAs: number;
}

/** How many depths of the shoe are sampled, and how many standard deviations to either side. */
const DEPTHS = 40;
const DEVIATIONS = 4.5;

function commonDivisor(a: number, b: number): number {
  return b === 0 ? Math.abs(a) : commonDivisor(b, a % b);
}

/** Every count in rising order. At each depth, the running count is taken as normally distributed. */
export function levelsOf(system: System, decks: number, penetration: number): Level[] {
  const [size, balanced] = [52 * decks, isBalanced(system)];
  const dealt = size - cardsBehindCut(decks, penetration);
  const reach = balanced ? Math.ceil(LONGEST_RAMP * Math.max(1, swing(system))) + 1 : Infinity;
  const grain = system.tags.map((tag) => Math.round(tag * TAG_SCALE)).reduce(commonDivisor);
  const found = new Map<number, { share: number; weighed: number }>();
  for (let depth = 0; depth < DEPTHS; depth++) {
    // By the first decision of a round, three more cards have been seen.
    const seen = 3 + (dealt * (depth + 0.5)) / DEPTHS;
    const decksLeft = (size - seen) / 52;
    const mean = initialCount(system, decks) + (imbalance(system) * seen) / 52;
    const deviation = Math.sqrt((deckSquares(system) * seen * decksLeft) / (size - 1));
    const step = (grain / TAG_SCALE) * Math.ceil((deviation * TAG_SCALE) / grain / 50);
    const first = Math.floor((mean - DEVIATIONS * deviation) / step);
    for (let place = first; place * step < mean + DEVIATIONS * deviation; place++) {
      const [running, away] = [place * step, place * step - mean];
      const density = Math.exp(-((away / deviation) ** 2) / 2) / Math.sqrt(2 * Math.PI) / deviation;
      const whole = Math.floor(balanced ? running / decksLeft : running);
      const count = Math.max(-reach, Math.min(reach, whole));
      const level = found.get(count) ?? { share: 0, weighed: 0 };
      level.share += (density * step) / DEPTHS;
      level.weighed += ((density * step) / DEPTHS) * (away / decksLeft);
      found.set(count, level);
    }
  }
  const counts = balanced
    ? [-reach, reach]
    : [...found.keys(), Math.floor(initialCount(system, decks))];
  const levels: Level[] = [];
  for (let count = Math.min(...counts); count <= Math.max(...counts); count++) {
    const { share, weighed } = found.get(count) ?? { share: 0, weighed: 0 };
    const unmet = balanced ? count : (levels.at(-1)?.trueCount ?? 0);
    const trueCount = share > 0 ? weighed / share : unmet;
    // At its pivot, an unbalanced count equals a whole true count, except for rounding errors.
    const betsAs = balanced ? count : Math.floor(trueCount + 1e-9);
    levels.push({ count, share, trueCount, betsAs });
  }
  return levels;
}
