/** A token bucket: it allows a burst, and then a steady rate. */
export class Allowance {
  readonly #perSecond: number;
  readonly #burst: number;
  #left: number;
  #counted = performance.now();

  constructor(perSecond: number, burst: number) {
    this.#perSecond = perSecond;
    this.#burst = burst;
    this.#left = burst;
  }

  get unused(): boolean {
    return this.#refill() >= this.#burst;
  }

  take(): boolean {
    if (this.#refill() < 1) return false;
    this.#left--;
    return true;
  }

  #refill(): number {
    const now = performance.now();
    const earned = ((now - this.#counted) / 1000) * this.#perSecond;
    this.#left = Math.min(this.#left + earned, this.#burst);
    this.#counted = now;
    return this.#left;
  }
}
