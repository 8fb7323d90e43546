import { pause } from '../../../core/kernels.ts';

/** The limits at which a call gives up. Without any, it runs to the end. */
export interface Limits {
  readonly milliseconds?: number | undefined;
  /** The positions that the calling thread may search. This limit is the same on every machine. */
  readonly nodes?: number | undefined;
  /** Aborting it rejects the call with the signal's reason. */
  readonly signal?: AbortSignal | undefined;
}

/** A search lets the event loop run about this often. */
const PAUSE_EVERY_MS = 16;
const FIRST_SLICE_NODES = 10_000;
const NODES_A_SECOND = 3_000_000;

/**
 * What is left of a call's limits. A kernel cannot be stopped from outside, so it searches in
 * slices of a few milliseconds, and finds the work of earlier slices in its table.
 */
export class Budget {
  readonly #deadline: number;
  readonly #signals: readonly (AbortSignal | undefined)[];
  readonly #whole: Budget | undefined;
  #nodesLeft: number;
  #lastPause = performance.now();
  #slices = 0;
  #nodesUnchecked = 0;

  constructor(limits: Limits, closing?: AbortSignal, whole?: Budget) {
    this.#deadline = this.#lastPause + (limits.milliseconds ?? Infinity);
    this.#nodesLeft = limits.nodes ?? Infinity;
    this.#signals = [limits.signal, closing];
    this.#whole = whole;
    this.#throwIfAborted();
  }

  /** A part of what is left, of at most `mostNodes`. What it spends is also taken from this budget. */
  share(fraction: number, mostNodes = Infinity): Budget {
    const [signal, closing] = this.#signals;
    const milliseconds = (this.#deadline - performance.now()) * fraction;
    const nodes = Math.min(mostNodes, Math.floor(this.#nodesLeft * fraction));
    return new Budget({ milliseconds, nodes, signal }, closing, this);
  }

  /** A rough estimate of the time that is left. */
  get seconds(): number {
    return Math.min((this.#deadline - performance.now()) / 1000, this.#nodesLeft / NODES_A_SECOND);
  }

  /** Slices grow slowly, so that a search ends even if its table forgets much between them. */
  slice(): number {
    return Math.max(0, Math.min(this.#nodesLeft, FIRST_SLICE_NODES + this.#slices));
  }

  spend(nodes: number): void {
    this.#nodesLeft -= nodes;
    this.#nodesUnchecked += nodes;
    this.#whole?.spend(nodes);
  }

  /** Whether short probes have added up to a slice, so that it is time to `renew`. */
  get due(): boolean {
    return this.#nodesUnchecked >= FIRST_SLICE_NODES;
  }

  /** Call this between two slices. It returns whether there is budget for another. */
  async renew(): Promise<boolean> {
    this.#slices++;
    await this.#pauseIfDue();
    this.#throwIfAborted();
    const renewed = this.#nodesLeft > 0 && performance.now() < this.#deadline;
    if (renewed) this.#nodesUnchecked = 0;
    return renewed;
  }

  async #pauseIfDue(): Promise<void> {
    if (this.#whole) return this.#whole.#pauseIfDue();
    if (performance.now() - this.#lastPause < PAUSE_EVERY_MS) return;
    await pause();
    this.#lastPause = performance.now();
  }

  #throwIfAborted(): void {
    for (const signal of this.#signals) signal?.throwIfAborted();
  }
}
