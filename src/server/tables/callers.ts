import type { Socket } from 'socket.io';
import { Allowance } from './allowance.ts';
import { addressOf } from './door.ts';
import type { Limits } from './limits.ts';
import { Refusal } from './refusals.ts';
import { readCredentials } from './requests.ts';
import { personOf } from './secrets.ts';

/** Who is behind a connection. */
export interface Caller {
  readonly person: string;
  readonly address: string;
  /** Shared by all the connections of that address. */
  readonly arrivals: Allowance;
}

/** Keeps count of what each address is using of this process. */
export class Callers {
  readonly #limits: Limits;
  readonly #usages = new Map<string, { connections: number; readonly arrivals: Allowance }>();

  constructor(limits: Limits) {
    this.#limits = limits;
  }

  /** Throws if the connection is refused. */
  admit({ handshake, conn }: Pick<Socket, 'handshake' | 'conn'>): Caller {
    const { arrivalsPerSecond, arrivalBurst, connectionsPerAddress } = this.#limits;
    const person = personOf(readCredentials(handshake.auth).token);
    const address = addressOf(handshake.address, handshake.headers);
    const usage = this.#usages.get(address) ?? {
      connections: 0,
      arrivals: new Allowance(arrivalsPerSecond, arrivalBurst),
    };
    if (usage.connections >= connectionsPerAddress) throw new Refusal('too-many-connections');
    this.#usages.set(address, usage);
    usage.connections++;
    conn.once('close', () => usage.connections--);
    return { person, address, arrivals: usage.arrivals };
  }

  forgetIdle(): void {
    for (const [address, { connections, arrivals }] of this.#usages) {
      if (connections === 0 && arrivals.unused) this.#usages.delete(address);
    }
  }
}
