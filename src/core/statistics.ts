/** What two sides took from one trial. */
export type Split = readonly [number, number];

export interface Interval {
  readonly share: number;
  readonly low: number;
  readonly high: number;
}

/** Standard deviations on either side of a 95 % interval. */
export const Z_95 = 1.959964;

export function sum(values: readonly number[]): number {
  return values.reduce((total, value) => total + value, 0);
}

/**
 * The first side's share of all that was taken, with a 95 % interval over independent trials.
 *
 * The plain interval shrinks to nothing when every trial ends alike, however few there are. So the
 * interval is that of the trials plus two imagined ones, swept by either side, as Agresti and Coull
 * do for proportions.
 */
export function shareInterval(trials: readonly Split[]): Interval {
  const stake = sum(trials.map(([a, b]) => a + b)) / trials.length;
  if (!(stake > 0)) return { share: 0.5, low: 0, high: 1 };
  const share = shareOf(trials);
  const padded: Split[] = [...trials, [stake, 0], [0, stake]];
  const centre = shareOf(padded);
  const squares = sum(padded.map(([a, b]) => (a - centre * (a + b)) ** 2));
  const margin = (Z_95 * Math.sqrt(squares / (padded.length - 1) / padded.length)) / stake;
  return {
    share,
    low: Math.max(0, Math.min(share, centre - margin)),
    high: Math.min(1, Math.max(share, centre + margin)),
  };
}

function shareOf(trials: readonly Split[]): number {
  return sum(trials.map(([a]) => a)) / sum(trials.map(([a, b]) => a + b));
}
