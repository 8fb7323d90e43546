import type { JassAdvice } from './coach.ts';

/** A move's worth in a few characters, to put on a card: `+37` points of lead, or `82%` to win. */
export function figureOf({ value, winChance }: JassAdvice): string {
  if (winChance !== undefined) return `${percent(winChance)}%`;
  const lead = Math.round(value);
  return lead > 0 ? `+${lead}` : `${lead}`.replace('-', '−');
}

export function percent(chance: number): number {
  return Math.round(100 * chance);
}
