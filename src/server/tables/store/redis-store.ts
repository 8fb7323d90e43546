import { createAdapter } from '@socket.io/redis-adapter';
import { Redis } from 'ioredis';
import { InputError } from '../../../core/errors.ts';
import { type Text, text } from '../../../core/text.ts';
import { causeOf, type Logger } from '../logger.ts';
import type { Creation, Quota, Storage, Store } from './store.ts';

/** A sorted set of the tables' codes, by the time of their last entry. */
const TIMES = 'tapis:times';
/** A hash from each table's code to the address that opened it. */
const ADDRESSES = 'tapis:addresses';
/** With a code after it: a list of that table's entries. */
const LOG = 'tapis:log:';

// Redis runs a script without letting another client in between, so a check holds for its write.
const SCRIPTS = {
  createLog: `
    local code, entry, now, address, each, all = unpack(ARGV)
    local addresses, own = redis.call('HVALS', KEYS[2]), 0
    for _, other in ipairs(addresses) do if other == address then own = own + 1 end end
    if own >= tonumber(each) then return 'too-many-tables' end
    if #addresses >= tonumber(all) then return 'server-full' end
    if redis.call('HSETNX', KEYS[2], code, address) == 0 then return redis.error_reply('code taken') end
    redis.call('RPUSH', KEYS[3], entry)
    redis.call('ZADD', KEYS[1], now, code)
    return 'created'`,
  appendToLog: `
    local code, entry, now, index = unpack(ARGV)
    if redis.call('LLEN', KEYS[3]) ~= tonumber(index) then return 0 end
    redis.call('RPUSH', KEYS[3], entry)
    redis.call('ZADD', KEYS[1], now, code)
    return 1`,
  expireLog: `
    local code, since = unpack(ARGV)
    local time = redis.call('ZSCORE', KEYS[1], code)
    if not time or tonumber(time) >= tonumber(since) then return 0 end
    redis.call('DEL', KEYS[3])
    redis.call('HDEL', KEYS[2], code)
    return redis.call('ZREM', KEYS[1], code)`,
};

type Script = keyof typeof SCRIPTS;
type Argument = string | number;

/** Logs that any number of processes share. */
class RedisStore implements Store {
  readonly #redis: Redis & Record<Script, (...args: Argument[]) => Promise<unknown>>;

  constructor(redis: Redis) {
    for (const [name, lua] of Object.entries(SCRIPTS)) {
      redis.defineCommand(name, { lua, numberOfKeys: 3 });
    }
    this.#redis = redis as Redis & Record<Script, () => Promise<unknown>>;
  }

  async create(code: string, first: unknown, address: string, quota: Quota): Promise<Creation> {
    const about = [Date.now(), address, quota.tablesPerAddress, quota.tables];
    return (await this.#run('createLog', code, JSON.stringify(first), ...about)) as Creation;
  }

  async read(code: string, from: number): Promise<readonly unknown[] | undefined> {
    // Starting one entry early tells a log that has nothing new from one that is too short.
    const start = Math.max(from - 1, 0);
    const written = await this.#redis.lrange(LOG + code, start, -1);
    if (written.length === 0) return undefined;
    try {
      return written.slice(from - start).map((entry) => JSON.parse(entry));
    } catch {
      // The parser's own message would quote the entry.
      throw new Error('an entry of the log is damaged');
    }
  }

  async append(code: string, index: number, entry: unknown): Promise<boolean> {
    return (await this.#run('appendToLog', code, JSON.stringify(entry), Date.now(), index)) === 1;
  }

  async expire(idleSince: number): Promise<number> {
    const codes = await this.#redis.zrangebyscore(TIMES, '-inf', `(${idleSince}`);
    const results = await Promise.all(codes.map((code) => this.#run('expireLog', code, idleSince)));
    return results.filter((result) => result === 1).length;
  }

  async check(): Promise<void> {
    await this.#redis.ping();
  }

  #run(script: Script, code: string, ...args: Argument[]): Promise<unknown> {
    return this.#redis[script](TIMES, ADDRESSES, LOG + code, code, ...args);
  }
}

const TIMEOUT_MS = 5000;

const unreachable = (host: string, cause: string): Text =>
  text(
    `cannot use Redis at ${host}: ${cause}`,
    `impossible d'utiliser Redis sur ${host} : ${cause}`,
    `Redis auf ${host} ist nicht nutzbar: ${cause}`,
  );

/** Fails if Redis is not there at the start. Later it reconnects for as long as it takes. */
export async function connectRedis(url: string, log: Logger): Promise<Storage> {
  const redis = new Redis(url, {
    lazyConnect: true,
    // A move is refused at once while Redis is away, never kept to be played later.
    enableOfflineQueue: false,
    maxRetriesPerRequest: 0,
    autoResendUnfulfilledCommands: false,
    connectTimeout: TIMEOUT_MS,
    commandTimeout: TIMEOUT_MS,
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

  // The adapter drops these promises, and a rejected one would end the process. A lost status does no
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
