import { createAdapter } from '@socket.io/redis-adapter';
import { Redis } from 'ioredis';
import { InputError } from '../../core/errors.ts';
import { type Text, text } from '../../core/text.ts';
import type { Backing } from './backing.ts';
import { causeOf, type Log } from './log.ts';
import { RedisStore } from './redis-store.ts';

const PATIENCE_MS = 5000;

const unreachable = (host: string, cause: string): Text =>
  text(
    `cannot use Redis at ${host}: ${cause}`,
    `impossible d'utiliser Redis sur ${host} : ${cause}`,
    `Redis auf ${host} ist nicht nutzbar: ${cause}`,
  );

/** Fails if Redis is not there at the start. Later it reconnects for as long as it takes. */
export async function connectRedis(url: string, log: Log): Promise<Backing> {
  const redis = new Redis(url, {
    lazyConnect: true,
    // A move is refused at once while Redis is away, never kept to be played later.
    enableOfflineQueue: false,
    maxRetriesPerRequest: 0,
    autoResendUnfulfilledCommands: false,
    connectTimeout: PATIENCE_MS,
    commandTimeout: PATIENCE_MS,
    retryStrategy: (attempt) => Math.min(attempt * 100, 1000),
  });
  const listener = redis.duplicate({ commandTimeout: undefined });
  const clients = [redis, listener];
  const close = (): void => {
    for (const client of clients) client.disconnect();
  };

  let firstError: unknown;
  const remember = (error: unknown): void => {
    firstError ??= error;
  };
  for (const client of clients) client.on('error', remember);
  await Promise.all(clients.map((client) => client.connect().catch(remember)));
  if (firstError) {
    close();
    // The host alone, as the URL may hold a password.
    throw new InputError(unreachable(new URL(url).host, causeOf(firstError)));
  }
  redis.on('error', (error) => log('redis-down', { cause: causeOf(error) }));
  redis.on('ready', () => log('redis-up'));

  // The adapter drops these promises, and a rejected one would end the process. Lost news does no
  // harm: every table is read again at the next heartbeat.
  ignoreFailures(redis, ['publish']);
  ignoreFailures(listener, ['subscribe', 'psubscribe', 'unsubscribe', 'punsubscribe']);
  const adapter = createAdapter(redis, listener, { key: 'tapis' });
  return { store: new RedisStore(redis), adapter, close };
}

function ignoreFailures(client: Redis, commands: readonly (keyof Redis)[]): void {
  for (const command of commands) {
    const send = (client[command] as (...args: unknown[]) => Promise<unknown>).bind(client);
    Reflect.set(client, command, (...args: unknown[]) => send(...args).catch(() => undefined));
  }
}
