import type { Pile } from '../../cards/pile.ts';
import { sum } from '../../core/statistics.ts';
import { points } from './score.ts';

/** Hi-Lo: small cards leaving the shoe are good for the player, tens and aces bad. */
export function hiLo(value: number): number {
  if (value === 1 || value === 10) return -1;
  return value <= 6 ? 1 : 0;
}

export interface Count {
  readonly running: number;
  /** The running count for each deck not yet seen. */
  readonly true: number;
}

/** The Hi-Lo count of a shoe of `decks` decks, from the cards seen since its shuffle. */
export function hiLoCount(seen: Pile, decks: number): Count {
  const running = sum(seen.map(points).map(hiLo));
  return { running, true: (running * 52) / Math.max(1, decks * 52 - seen.length) };
}

/** A counter's bet in units: one up to a true count of +1, then doubled for each point, to `spread`. */
export function unitsAt(trueCount: number, spread: number): number {
  return Math.min(spread, 2 ** Math.max(0, Math.floor(trueCount) - 1));
}
