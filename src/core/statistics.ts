/** The points that each of two sides won in one trial. */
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

/** The first side's share of all the points, with a 95 % interval over independent trials. */
export function shareInterval(trials: readonly Split[]): Interval {
  const ratio = new Ratio();
  for (const [a, b] of trials) ratio.add(a, a + b);
  return ratio.share();
}

/** A mean with its 95 % interval, which is infinite if there are fewer than two trials. */
export interface Mean {
  readonly mean: number;
  readonly low: number;
  readonly high: number;
}

/**
 * Estimates a ratio, such as points won to points played, from independent trials. If some trials
 * repeat others, pass the fraction that do not as `distinct`, so that repeats narrow no interval.
 */
export class Ratio {
  #trials = 0;
  #parts = 0;
  #wholes = 0;
  #partSquares = 0;
  #products = 0;
  #wholeSquares = 0;

  add(part: number, whole: number): void {
    this.#trials++;
    this.#parts += part;
    this.#wholes += whole;
    this.#partSquares += part ** 2;
    this.#products += part * whole;
    this.#wholeSquares += whole ** 2;
  }

  get trials(): number {
    return this.#trials;
  }

  /** The ratio so far, or nothing before the first trial. */
  get value(): number | undefined {
    return this.#wholes > 0 ? this.#parts / this.#wholes : undefined;
  }

  /**
   * The ratio as a share from 0 to 1. The usual interval has no width when all trials end alike,
   * however few they are. So two pseudo-trials are added, one won outright by each side, as Agresti
   * and Coull do for proportions.
   */
  share(distinct = 1): Interval {
    const share = this.value;
    if (share === undefined) return { share: 0.5, low: 0, high: 1 };
    const stake = this.#wholes / this.#trials;
    const count = distinct * this.#trials + 2;
    const centre = (distinct * this.#parts + stake) / (count * stake);
    const imagined = stake ** 2 * (centre ** 2 + (1 - centre) ** 2);
    const squares = distinct * this.squaresAround(centre) + imagined;
    const margin = (Z_95 * Math.sqrt(squares / (count - 1) / count)) / stake;
    return {
      share,
      low: Math.max(0, Math.min(share, centre - margin)),
      high: Math.min(1, Math.max(share, centre + margin)),
    };
  }

  /** The ratio as an unbounded mean, with Student's interval. */
  mean(distinct = 1): Mean {
    const mean = this.value ?? 0;
    const count = Math.floor(distinct * this.#trials);
    if (count < 2) return { mean, low: -Infinity, high: Infinity };
    const variance = this.squaresAround(mean) / this.#trials / (count - 1);
    const margin = (student95(count - 1) * Math.sqrt(variance) * this.#trials) / this.#wholes;
    return { mean, low: mean - margin, high: mean + margin };
  }

  /** The sum of the squared residuals, if the true ratio is `ratio`. */
  squaresAround(ratio: number): number {
    const squares =
      this.#partSquares - 2 * ratio * this.#products + ratio ** 2 * this.#wholeSquares;
    return Math.max(0, squares);
  }
}

/** With fewer groups, their correlation cannot be estimated, so each group counts as one trial. */
const FEWEST_GROUPS = 5;

/** Accumulates the margin by which one side beat another in each trial. */
export class Lead {
  #trials = 0;
  #total = 0;
  #squares = 0;
  #largest = 0;
  readonly #groups = new Ratio();

  /** Adds trials that may be correlated because they share a deal. */
  addGroup(leads: readonly number[]): void {
    if (leads.length === 0) return;
    this.#groups.add(sum(leads), leads.length);
    for (const lead of leads) {
      this.#trials++;
      this.#total += lead;
      this.#squares += lead ** 2;
      this.#largest = Math.max(this.#largest, Math.abs(lead));
    }
  }

  get mean(): number | undefined {
    return this.#groups.value;
  }

  /**
   * The two-sided p-value of a paired t-test. As for a share, two pseudo-trials are added, one for
   * each side. In each, that side wins one of the trial's games by the largest margin seen.
   */
  pValue(distinct = 1, gamesPerTrial = 1): number {
    if (this.#largest === 0) return 1;
    const weight = distinct / this.#designEffect();
    const count = weight * this.#trials + 2;
    const mean = (weight * this.#total) / count;
    const imagined = 2 * (this.#largest / gamesPerTrial) ** 2;
    const squares = weight * this.#squares + imagined - count * mean ** 2;
    const error = Math.sqrt(squares / (count - 1) / count);
    return studentTails(mean / error, Math.floor(count - 1));
  }

  /** How many of the trials are worth one independent trial: from one to a whole group. */
  #designEffect(): number {
    const groups = this.#groups.trials;
    if (groups < FEWEST_GROUPS) return this.#trials / groups;
    const mean = this.#total / this.#trials;
    const ofGroups = (this.#groups.squaresAround(mean) * groups) / (groups - 1);
    const ofTrials = this.#squares - this.#trials * mean ** 2;
    return ofTrials > 0 ? Math.min(Math.max(1, ofGroups / ofTrials), this.#trials / groups) : 1;
  }
}

/** With more degrees of freedom than this, Student's distribution hardly changes. */
const MAX_DEGREES = 1000;

/** The chance of being further than `t` from zero (Abramowitz and Stegun, 26.7.3 and 26.7.4). */
function studentTails(t: number, freedom: number): number {
  const degrees = Math.min(freedom, MAX_DEGREES);
  const angle = Math.atan(Math.abs(t) / Math.sqrt(degrees));
  const [cosine, odd] = [Math.cos(angle), degrees % 2];
  let series = 0;
  for (let power = odd, term = cosine ** odd; power < degrees - 1; power += 2) {
    series += term;
    term *= (cosine ** 2 * (power + 1)) / (power + 2);
  }
  const within = Math.sin(angle) * series;
  return 1 - (odd ? ((angle + within) * 2) / Math.PI : within);
}

/** The critical value of Student's distribution for a 95 % interval, found by bisection. */
function student95(freedom: number): number {
  let [low, high] = [Z_95, 13];
  while (high - low > 1e-6) {
    const middle = (low + high) / 2;
    if (studentTails(middle, freedom) > 0.05) low = middle;
    else high = middle;
  }
  return high;
}
