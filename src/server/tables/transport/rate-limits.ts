import { DAY, type Limits } from '../limits.ts';
import { Refusal } from '../refusals.ts';

/** Allows a burst, and then a steady rate. */
export class TokenBucket {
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

/** What one address is using of this process. */
export interface AddressUsage {
  connections: number;
  readonly replays: TokenBucket;
  readonly tables: TokenBucket;
}

export class AddressLimits {
  readonly #limits: Limits;
  readonly #usages = new Map<string, AddressUsage>();

  constructor(limits: Limits) {
    this.#limits = limits;
  }

  /** Counts one more connection, or throws if the address has too many. */
  admit(address: string): AddressUsage {
    const { replaysPerSecond, replayBurst, tablesPerAddress, connectionsPerAddress } = this.#limits;
    const usage = this.#usages.get(address) ?? {
      connections: 0,
      replays: new TokenBucket(replaysPerSecond, replayBurst),
      tables: new TokenBucket((tablesPerAddress * 1000) / DAY, tablesPerAddress),
    };
    if (usage.connections >= connectionsPerAddress) throw new Refusal('too-many-connections');
    this.#usages.set(address, usage);
    usage.connections++;
    return usage;
  }

  forgetIdle(): void {
    for (const [address, { connections, replays, tables }] of this.#usages) {
      if (connections === 0 && replays.unused && tables.unused) this.#usages.delete(address);
    }
  }
}
