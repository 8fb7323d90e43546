import { Redis, ReplyError } from 'ioredis';
import { InputError } from '../../../core/errors.ts';
import { type Text, text } from '../../../core/text.ts';
import { inBackground, type Job } from '../background.ts';
import { causeOf, type Logger } from '../logger.ts';
import { CHANNEL, RedisChannel } from './redis-channel.ts';
import { type Creation, type Quota, type Storage, type Store, untilKnown } from './store.ts';

/** A sorted set of the tables' codes, by the time of their last entry. */
const TIMES = 'tapis:times';
/** A hash from each table's code to the address that opened it. */
const ADDRESSES = 'tapis:addresses';
/** With a code after it: a list of that table's entries. */
const LOG = 'tapis:log:';
/** In place of a code, for the log that `check` writes. */
const PROBE = 'probe';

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
  // A script is not undone if a command fails, so the one that stores the entry comes last.
  appendToLog: `
    local code, entry, now, index, previous, again = unpack(ARGV)
    if again and redis.call('LINDEX', KEYS[3], index) == entry then return 1 end
    if redis.call('LLEN', KEYS[3]) ~= tonumber(index) then return 0 end
    if previous ~= '' and redis.call('LINDEX', KEYS[3], -1) ~= previous then return 0 end
    redis.call('ZADD', KEYS[1], now, code)
    redis.call('RPUSH', KEYS[3], entry)
    return 1`,
  probeLog: `
    redis.call('ZADD', KEYS[1], 0, ARGV[1])
    redis.call('RPUSH', KEYS[3], '')
    redis.call('DEL', KEYS[3])
    return redis.call('ZREM', KEYS[1], ARGV[1])`,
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
type ScriptedRedis = Redis & Record<Script, (...args: Argument[]) => Promise<unknown>>;

/** A long log is fetched so many entries at a time, which holds up neither side for long. */
const PAGE = 500;

/** Logs that any number of processes share. */
class RedisStore implements Store {
  readonly #redis: ScriptedRedis;
  readonly #log: Logger;
  readonly #closing = new AbortController();

  constructor(redis: Redis, log: Logger) {
    this.#log = log;
    for (const [name, lua] of Object.entries(SCRIPTS)) {
      redis.defineCommand(name, { lua, numberOfKeys: 3 });
    }
    this.#redis = redis as ScriptedRedis;
  }

  async create(code: string, first: unknown, address: string, quota: Quota): Promise<Creation> {
    const about = [Date.now(), address, quota.tablesPerAddress, quota.tables];
    return (await this.#run('createLog', code, JSON.stringify(first), ...about)) as Creation;
  }

  async read(
    code: string,
    from: number,
    previous?: unknown,
  ): Promise<readonly unknown[] | undefined> {
    // Starting one entry early tells a log that has nothing new from one that is too short.
    const start = Math.max(from - 1, 0);
    const written: string[] = [];
    for (let page = 0; written.length === page * PAGE; page++) {
      const first = start + written.length;
      written.push(...(await this.#connected().lrange(LOG + code, first, first + PAGE - 1)));
    }
    if (written.length === 0) return undefined;
    if (previous !== undefined && written[0] !== JSON.stringify(previous)) return undefined;
    const added = written.slice(from - start);
    return added.length > PAGE ? inBackground(parseAll(added)) : added.map(parseEntry);
  }

  async append(code: string, index: number, entry: unknown, previous?: unknown): Promise<boolean> {
    const args = [JSON.stringify(entry), Date.now(), index, JSON.stringify(previous) ?? ''];
    const sent = this.#run('appendToLog', code, ...args);
    const result = await sent.catch((error: unknown) => {
      if (error instanceof ReplyError) throw error;
      // Redis may have run the script, or may yet. Only running it again makes the outcome sure.
      return untilKnown(
        async () => this.#run('appendToLog', code, ...args, 'again'),
        (cause) => this.#log('failure', { cause: causeOf(cause) }),
        this.#closing.signal,
      );
    });
    return result === 1;
  }

  async expire(idleSince: number): Promise<number> {
    const codes = await this.#connected().zrangebyscore(TIMES, '-inf', `(${idleSince}`);
    const results = await Promise.all(codes.map((code) => this.#run('expireLog', code, idleSince)));
    return results.filter((result) => result === 1).length;
  }

  async check(): Promise<void> {
    await this.#run('probeLog', PROBE);
  }

  close(): void {
    this.#closing.abort();
    this.#redis.disconnect();
  }

  /** Throws at once, rather than reject, if the script could not even be sent. */
  #run(script: Script, code: string, ...args: Argument[]): Promise<unknown> {
    return this.#connected()[script](TIMES, ADDRESSES, LOG + code, code, ...args);
  }

  #connected(): ScriptedRedis {
    if (this.#redis.status !== 'ready') throw new Error('no connection to Redis');
    return this.#redis;
  }
}

function parseEntry(written: string): unknown {
  try {
    return JSON.parse(written);
  } catch {
    // The parser's own message would quote the entry.
    throw new Error('an entry of the log is damaged');
  }
}

function* parseAll(written: readonly string[]): Job<unknown[]> {
  const entries: unknown[] = [];
  for (const one of written) yield void entries.push(parseEntry(one));
  return entries;
}

const TIMEOUT_MS = 5000;

const unreachable = (host: string, cause: string): Text =>
  text(
    `cannot use Redis at ${host}: ${cause}`,
    `impossible d'utiliser Redis sur ${host} : ${cause}`,
    `Redis auf ${host} ist nicht nutzbar: ${cause}`,
  );

const noChannel = (host: string, user: string): Text => {
  const remedy = `ACL SETUSER ${user} &${CHANNEL} +publish +subscribe`;
  return text(
    `the user of Redis at ${host} may not use the channel ${CHANNEL}, on which moves are announced; allow it with: ${remedy}`,
    `l'utilisateur de Redis sur ${host} n'a pas accès au canal ${CHANNEL}, où les coups sont annoncés ; autorisez-le avec : ${remedy}`,
    `der Benutzer von Redis auf ${host} darf den Kanal ${CHANNEL} nicht nutzen, auf dem Züge gemeldet werden; erlaube es mit: ${remedy}`,
  );
};

/** Fails if Redis is not there at the start. Later it reconnects for as long as it takes. */
export async function connectRedis(url: string, log: Logger): Promise<Storage> {
  const redis = new Redis(url, {
    lazyConnect: true,
    // A move is refused at once while Redis is away, never kept to be played later.
    enableOfflineQueue: false,
    maxRetriesPerRequest: 0,
    autoResendUnfulfilledCommands: false,
    autoResubscribe: false,
    connectTimeout: TIMEOUT_MS,
    // A Redis that stalls counts as away.
    socketTimeout: TIMEOUT_MS,
    // A failover has made this server a replica. The same address now leads to the new primary.
    reconnectOnError: ({ message }) => message.includes('READONLY'),
    retryStrategy: (attempt) => Math.min(attempt * 100, 1000),
  });
  const listener = redis.duplicate();
  const clients = [redis, listener];
  const store = new RedisStore(redis, log);
  const close = (): void => {
    store.close();
    listener.disconnect();
  };

  let firstError: unknown;
  const remember = (error: unknown): void => {
    firstError ??= error;
  };
  for (const client of clients) client.on('error', remember);
  await Promise.all(clients.map((client) => client.connect().catch(remember)));
  const channel = new RedisChannel(redis, listener, log);
  if (!firstError) await channel.check().catch(remember);
  if (firstError) {
    close();
    // The host alone, as the URL may hold a password.
    const [{ host }, cause] = [new URL(url), causeOf(firstError)];
    const forbidden = /^NOPERM.*(channel|publish|subscribe)/.test(cause);
    const user = redis.options.username || 'default';
    throw new InputError(forbidden ? noChannel(host, user) : unreachable(host, cause));
  }
  for (const client of clients) {
    client.on('error', (error) => log('redis-down', { cause: causeOf(error) }));
  }
  redis.on('ready', () => log('redis-up'));
  return { store, channel, close };
}
