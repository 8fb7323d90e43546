import { randomUUID } from 'node:crypto';
import type { Redis } from 'ioredis';
import { causeOf, type Logger } from '../logger.ts';
import type { Channel } from './store.ts';

export const CHANNEL = 'tapis:news';
const ECHO_TIMEOUT_MS = 2000;

/** One channel of Redis. It takes two connections, as one that listens can do nothing else. */
export class RedisChannel implements Channel {
  readonly #sender: Redis;
  readonly #listener: Redis;
  readonly #report: (error: unknown) => void;
  /** The messages of `check` that are on their way. */
  readonly #echoes = new Map<string, (heard: boolean) => void>();
  #hear: ((message: unknown) => void) | undefined;

  constructor(sender: Redis, listener: Redis, log: Logger) {
    this.#sender = sender;
    this.#listener = listener;
    this.#report = (error) => log('failure', { cause: `cannot announce moves: ${causeOf(error)}` });
    listener.on('message', (_channel, json) => this.#receive(json));
    listener.on('ready', () => listener.subscribe(CHANNEL).catch(this.#report));
  }

  publish(message: unknown): void {
    this.#sender.publish(CHANNEL, JSON.stringify({ message })).catch(this.#report);
  }

  listen(hear: (message: unknown) => void): void {
    this.#hear = hear;
  }

  /** Rejects with the cause unless a message gets through. */
  async check(): Promise<void> {
    const echo = randomUUID();
    const heard = new Promise((resolve) => this.#echoes.set(echo, resolve));
    try {
      // Subscribing again does no harm, and mends a subscription that was refused before.
      await this.#listener.subscribe(CHANNEL);
      await this.#sender.publish(CHANNEL, JSON.stringify({ echo }));
      setTimeout(() => this.#echoes.get(echo)?.(false), ECHO_TIMEOUT_MS).unref();
      if (await heard) return;
    } finally {
      this.#echoes.delete(echo);
    }
    // After a failover, the two connections can be with different servers.
    this.#listener.disconnect(true);
    throw new Error('a message published on Redis did not come back');
  }

  close(): void {
    this.#listener.disconnect();
  }

  #receive(json: string): void {
    try {
      const { echo, message } = JSON.parse(json);
      if (echo) this.#echoes.get(echo)?.(true);
      else this.#hear?.(message);
    } catch {
      // The parser's own message could quote a table's code.
      this.#report(new Error(`${CHANNEL} carries a message that is not from Tapis`));
    }
  }
}
