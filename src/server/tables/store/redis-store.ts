import { randomUUID } from 'node:crypto';
import { once } from 'node:events';
import { isIP } from 'node:net';
import { setTimeout as sleep } from 'node:timers/promises';
import { Redis, ReplyError } from 'ioredis';
import { InputError } from '../../../core/errors.ts';
import { type Text, text } from '../../../core/text.ts';
import { causeOf, type Logger } from '../logger.ts';
import type { Channel, Store, TableStatus } from './store.ts';

// src/server/README.md describes these keys.
const LOG = 'tapis:3:log:';
const USED = 'tapis:3:used';
const IMPORTED = 'tapis:3:imported';
const HEALTH = 'tapis:3:health';
const OLD_LOG = 'tapis:log:';
const OLD_CODES = 'tapis:times';
const CHANNEL = 'tapis:news';

// Redis runs each script atomically, so no other client can write between a check and its write.
const SCRIPTS = {
  createLog: `
    local code, now, most, entry = unpack(ARGV)
    if redis.call('ZCARD', KEYS[2]) >= tonumber(most) then return 0 end
    if redis.call('ZADD', KEYS[2], 'NX', now, code) == 0 then return redis.error_reply('code taken') end
    return redis.call('RPUSH', KEYS[1], entry)`,
  appendToLog: `
    local code, index, entry, previous, again = unpack(ARGV)
    if again and redis.call('LINDEX', KEYS[1], index) == entry then return 1 end
    if redis.call('LLEN', KEYS[1]) ~= tonumber(index) then return 0 end
    if redis.call('LINDEX', KEYS[1], -1) ~= previous then return 0 end
    redis.call('RPUSH', KEYS[1], entry)
    return 1`,
  trimLog: `
    for index = ARGV[2] - 1, 0, -1 do
      if (redis.call('LINDEX', KEYS[1], index) or '') == '' then return end
      redis.call('LSET', KEYS[1], index, '')
    end`,
  importLog: `
    if redis.call('SADD', KEYS[3], ARGV[1]) == 0 then return 0 end
    for _, entry in ipairs(cjson.decode(ARGV[3])) do redis.call('RPUSH', KEYS[1], entry) end
    return redis.call('ZADD', KEYS[2], ARGV[2], ARGV[1])`,
  expireLog: `
    local code, since = unpack(ARGV)
    local time = redis.call('ZSCORE', KEYS[2], code)
    if not time or tonumber(time) >= tonumber(since) then return 0 end
    redis.call('DEL', KEYS[1])
    return redis.call('ZREM', KEYS[2], code)`,
};

type Script = keyof typeof SCRIPTS;
type Argument = string | number;
type ScriptedRedis = Redis & Record<Script, (...args: Argument[]) => Promise<unknown>>;

const RETRY_MS = 250;
const TIMEOUT_MS = 5000;
const ECHO_TIMEOUT_MS = 2000;
const NO_APPEND_ONLY_FILE = 'Redis keeps no append-only file';

/** Logs that any number of processes share. */
class RedisStore implements Store, Channel {
  readonly channel: Channel = this;
  readonly #redis: ScriptedRedis;
  /** A connection that subscribes to a channel can do nothing else, so there are two. */
  readonly #listener: Redis;
  readonly #log: Logger;
  readonly #process = randomUUID();
  #closed = false;

  constructor(redis: Redis, listener: Redis, log: Logger) {
    for (const [name, lua] of Object.entries(SCRIPTS)) {
      redis.defineCommand(name, { lua, numberOfKeys: 3 });
    }
    this.#redis = redis as ScriptedRedis;
    this.#listener = listener;
    this.#log = log;
    listener.on('ready', () => listener.subscribe(CHANNEL).catch((error) => this.#report(error)));
    // This lets `check` wait for one particular message.
    listener.on('message', (_channel, message) => listener.emit(`echo ${message}`));
  }

  async create(code: string, first: string, maxTables: number): Promise<boolean> {
    return (await this.#run('createLog', code, Date.now(), maxTables, first)) === 1;
  }

  async length(code: string): Promise<number> {
    return this.#connected().llen(LOG + code);
  }

  async read(code: string, from: number, count: number): Promise<string[]> {
    return this.#connected().lrange(LOG + code, from, from + count - 1);
  }

  async append(code: string, index: number, entry: string, previous: string): Promise<boolean> {
    const sent = this.#run('appendToLog', code, index, entry, previous);
    try {
      return (await sent) === 1;
    } catch (error) {
      if (error instanceof ReplyError) throw error;
    }
    // The connection broke, so Redis may or may not have the entry. Only asking again can tell.
    while (!this.#closed) {
      try {
        return (await this.#run('appendToLog', code, index, entry, previous, 'again')) === 1;
      } catch (error) {
        this.#report(error);
        await sleep(RETRY_MS);
      }
    }
    // The outcome is still unknown, so there is no answer to give.
    return new Promise(() => undefined);
  }

  async trim(code: string, index: number): Promise<void> {
    await this.#run('trimLog', code, index);
  }

  async touch(code: string): Promise<void> {
    await this.#connected().zadd(USED, 'XX', Date.now(), code);
  }

  async expire(idleSince: number): Promise<number> {
    const codes = await this.#connected().zrangebyscore(USED, '-inf', `(${idleSince}`);
    const results = await Promise.all(codes.map((code) => this.#run('expireLog', code, idleSince)));
    return results.filter((result) => result === 1).length;
  }

  async oldCodes(): Promise<string[]> {
    const imported = new Set(await this.#connected().smembers(IMPORTED));
    const codes = await this.#connected().zrangebyscore(OLD_CODES, '-inf', '+inf');
    return codes.filter((code) => !imported.has(code));
  }

  async readOld(code: string): Promise<unknown[]> {
    const entries = await this.#connected().lrange(OLD_LOG + code, 0, -1);
    try {
      return entries.map((entry) => JSON.parse(entry));
    } catch {
      // The parser's own message would quote the entry.
      throw new Error('an entry of the log is damaged');
    }
  }

  async import(code: string, entries: readonly string[]): Promise<void> {
    await this.#run('importLog', code, Date.now(), JSON.stringify(entries));
  }

  async check(): Promise<void> {
    const persistence = await this.#connected().info('persistence');
    if (!persistence.includes('aof_enabled:1')) throw new Error(NO_APPEND_ONLY_FILE);
    await this.#connected().incr(HEALTH);
    // Subscribing again does no harm, and repairs a subscription that was refused earlier.
    await this.#listener.subscribe(CHANNEL);
    const probe = JSON.stringify({ process: this.#process });
    const signal = AbortSignal.timeout(ECHO_TIMEOUT_MS);
    const echo = once(this.#listener, `echo ${probe}`, { signal }).catch(() => false);
    await this.#redis.publish(CHANNEL, probe);
    if (await echo) return;
    // After a failover, the two connections can lead to different servers.
    this.#listener.disconnect(true);
    throw new Error('a message published on Redis did not come back');
  }

  publish(status: TableStatus): void {
    const message = JSON.stringify({ process: this.#process, status });
    this.#redis.publish(CHANNEL, message).catch((error) => this.#report(error));
  }

  listen(receive: (status: TableStatus, process: string) => void): void {
    this.#listener.on('message', (_channel, message) => {
      try {
        const { process, status } = JSON.parse(message);
        if (status && process !== this.#process) receive(status, process);
      } catch {
        // The parser's own message could quote a table's code.
        this.#report(new Error(`${CHANNEL} carries a message that is not from Tapis`));
      }
    });
  }

  close(): void {
    this.#closed = true;
    this.#redis.disconnect();
    this.#listener.disconnect();
  }

  #report(error: unknown): void {
    this.#log('failure', { cause: causeOf(error) });
  }

  /** Throws synchronously if there is no connection, so `append` knows that nothing was sent. */
  #run(script: Script, code: string, ...args: Argument[]): Promise<unknown> {
    return this.#connected()[script](LOG + code, USED, IMPORTED, code, ...args);
  }

  #connected(): ScriptedRedis {
    if (this.#redis.status !== 'ready') throw new Error('no connection to Redis');
    return this.#redis;
  }
}

/** Why Redis cannot be used. It names only the host, as the URL may hold a password. */
function problemWith({ host, username }: URL, cause: string): Text {
  if (cause === NO_APPEND_ONLY_FILE) {
    const remedy = 'redis-cli CONFIG SET appendonly yes';
    return text(
      `Redis at ${host} keeps no append-only file, so a crash would lose moves; run "${remedy}", and put "appendonly yes" in redis.conf`,
      `Redis sur ${host} ne tient pas de fichier AOF : une panne ferait perdre des coups ; lancez « ${remedy} » et ajoutez « appendonly yes » à redis.conf`,
      `Redis auf ${host} führt keine Append-only-Datei, darum würden bei einem Absturz Züge verloren gehen; führe «${remedy}» aus und trage «appendonly yes» in redis.conf ein`,
    );
  }
  if (/^NOPERM.*(channel|publish|subscribe)/.test(cause)) {
    const remedy = `ACL SETUSER ${username || 'default'} &${CHANNEL} +publish +subscribe`;
    return text(
      `the user of Redis at ${host} may not use the channel ${CHANNEL}, on which moves are announced; allow it with: ${remedy}`,
      `l'utilisateur de Redis sur ${host} n'a pas accès au canal ${CHANNEL}, où les coups sont annoncés ; autorisez-le avec : ${remedy}`,
      `der Benutzer von Redis auf ${host} darf den Kanal ${CHANNEL} nicht nutzen, auf dem Züge gemeldet werden; erlaube es mit: ${remedy}`,
    );
  }
  return text(
    `cannot use Redis at ${host}: ${cause}`,
    `impossible d'utiliser Redis sur ${host} : ${cause}`,
    `Redis auf ${host} ist nicht nutzbar: ${cause}`,
  );
}

/** Rejects if Redis cannot be used at the start. After that, it keeps trying to reconnect. */
export async function connectRedis(address: string, log: Logger): Promise<Store> {
  const url = new URL(address);
  const isNamed = !isIP(url.hostname.replace(/^\[|]$/g, ''));
  const redis = new Redis(address, {
    lazyConnect: true,
    // Hosted services route by the server name (SNI), which Node sends only if it is given one.
    ...(url.protocol === 'rediss:' && isNamed && { tls: { servername: url.hostname } }),
    // While Redis is down, a move is refused at once. It must not be queued and played later.
    enableOfflineQueue: false,
    maxRetriesPerRequest: 0,
    autoResendUnfulfilledCommands: false,
    autoResubscribe: false,
    connectTimeout: TIMEOUT_MS,
    // A Redis that stalls counts as down.
    socketTimeout: TIMEOUT_MS,
    // A failover has made this server a replica. The same address now leads to the new primary.
    reconnectOnError: ({ message }) => message.includes('READONLY'),
    retryStrategy: (attempt) => Math.min(attempt * 100, 1000),
  });
  const listener = redis.duplicate();
  const clients = [redis, listener];

  // The `error` event has the cause, while `connect` only says that the connection is closed.
  let firstError: unknown;
  const remember = (error: unknown): void => {
    firstError ??= error;
  };
  for (const client of clients) client.on('error', remember);
  await Promise.all(clients.map((client) => client.connect().catch(remember)));
  const store = new RedisStore(redis, listener, log);
  if (!firstError) await store.check().catch(remember);
  if (firstError) {
    store.close();
    throw new InputError(problemWith(url, causeOf(firstError)));
  }
  for (const client of clients) {
    client.on('error', (error) => log('redis-down', { cause: causeOf(error) }));
  }
  redis.on('ready', () => log('redis-up'));
  return store;
}
