import type { Socket } from 'socket.io';
import type { Limits } from '../limits.ts';
import { Refusal } from '../refusals.ts';
import { personOf } from '../secrets.ts';
import { addressOf } from './client-address.ts';
import { readCredentials } from './requests.ts';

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

/** Who is behind a connection. */
export interface Identity {
  readonly person: string;
  readonly protocol: number;
  readonly address: string;
  /** Shared by all the connections of that address. */
  readonly arrivals: TokenBucket;
}

/** Keeps count of what each address is using of this process. */
export class AddressLimits {
  readonly #limits: Limits;
  readonly #usages = new Map<string, { connections: number; readonly arrivals: TokenBucket }>();

  constructor(limits: Limits) {
    this.#limits = limits;
  }

  /** Throws if the connection is refused. */
  admit({ handshake, conn }: Pick<Socket, 'handshake' | 'conn'>): Identity {
    const { arrivalsPerSecond, arrivalBurst, connectionsPerAddress } = this.#limits;
    const { protocol, token } = readCredentials(handshake.auth);
    const address = addressOf(handshake.address, handshake.headers);
    const usage = this.#usages.get(address) ?? {
      connections: 0,
      arrivals: new TokenBucket(arrivalsPerSecond, arrivalBurst),
    };
    if (usage.connections >= connectionsPerAddress) throw new Refusal('too-many-connections');
    this.#usages.set(address, usage);
    usage.connections++;
    conn.once('close', () => usage.connections--);
    return { person: personOf(token), protocol, address, arrivals: usage.arrivals };
  }

  forgetIdle(): void {
    for (const [address, { connections, arrivals }] of this.#usages) {
      if (connections === 0 && arrivals.unused) this.#usages.delete(address);
    }
  }
}
