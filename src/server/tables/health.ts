import { causeOf, type Logger } from './logger.ts';

/** A store that is slower than this counts as stalled. */
const PATIENCE_MS = 8000;

/** Whether moves can be stored and announced. The log says why not, and when they can again. */
export class Health {
  readonly #probe: () => Promise<void>;
  readonly #log: Logger;
  #probing: Promise<void> | undefined;
  #healthy = true;

  constructor(probe: () => Promise<void>, log: Logger) {
    this.#probe = probe;
    this.#log = log;
  }

  async check(): Promise<boolean> {
    // A probe writes, so those who ask while one is under way share it.
    this.#probing ??= this.#probe().finally(() => {
      this.#probing = undefined;
    });
    let timer: NodeJS.Timeout | undefined;
    const stalled = new Promise((_, reject) => {
      timer = setTimeout(() => reject(new Error('the store does not answer')), PATIENCE_MS);
    });
    try {
      await Promise.race([this.#probing, stalled]);
      if (!this.#healthy) this.#log('healthy');
      this.#healthy = true;
    } catch (error) {
      this.#log('unhealthy', { cause: causeOf(error) });
      this.#healthy = false;
    }
    clearTimeout(timer);
    return this.#healthy;
  }
}
