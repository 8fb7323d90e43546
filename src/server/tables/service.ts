import { readFile } from 'node:fs/promises';
import type { Server as HttpServer, IncomingHttpHeaders } from 'node:http';
import { join } from 'node:path';
import type { Duplex } from 'node:stream';
import { setImmediate as nextTurn, setTimeout as sleep } from 'node:timers/promises';
import { Server, type Socket } from 'socket.io';
import * as v from 'valibot';
import { clientAddress, trustedProxies } from '../addresses.ts';
import { serveConnection } from './connection.ts';
import { importOldLogs } from './import-logs.ts';
import { AddressUsage, HOUR, LIMITS, type Limits } from './limits.ts';
import { causeOf, type Logger } from './logger.ts';
import { PROTOCOL, secret } from './messages.ts';
import { Refusal, refused } from './refusals.ts';
import { hashOf } from './secrets.ts';
import type { Store } from './store/store.ts';
import { Rooms } from './table/rooms.ts';

/** Where the tables are stored. */
export type Place = { readonly folder: string } | { readonly redis: string };

export interface TablesOptions {
  readonly place: Place;
  readonly log: Logger;
  /** The folder of the built web app. */
  readonly appFolder: string;
  /** The addresses or CIDR ranges of the reverse proxies, other than loopback. */
  readonly proxies?: readonly string[] | undefined;
  readonly limits?: Partial<Limits>;
}

/** How long a health check, and stopping the server, wait for a store that does not answer. */
const HEALTH_TIMEOUT_MS = 8000;
const STOP_TIMEOUT_MS = 5000;

export async function openStore(place: Place, log: Logger): Promise<Store> {
  if ('redis' in place) {
    return (await import('./store/redis-store.ts')).connectRedis(place.redis, log);
  }
  return new (await import('./store/sqlite-store.ts')).SqliteStore(place.folder);
}

/** Returns a check of whether moves can be stored. It logs each failure and each recovery. */
function healthCheck(store: Store, log: Logger): () => Promise<boolean> {
  let probe: Promise<void> | undefined;
  let wasHealthy = true;
  return async () => {
    // A probe writes to the store, so checks that overlap share one.
    probe ??= store.check().finally(() => {
      probe = undefined;
    });
    const timeout = sleep(HEALTH_TIMEOUT_MS, 'the store does not answer', { ref: false });
    const cause = await Promise.race([probe.catch(causeOf), timeout]);
    if (cause) log('unhealthy', { cause });
    else if (!wasHealthy) log('healthy');
    wasHealthy = !cause;
    return wasHealthy;
  };
}

/** Adds online tables to a web server. `accepts` says whether a WebSocket is meant for it. */
export async function startTables(
  http: HttpServer,
  options: TablesOptions,
  accepts: (headers: IncomingHttpHeaders) => boolean,
): Promise<{ isHealthy(): Promise<boolean>; stop(): Promise<void> }> {
  const { log } = options;
  const limits = { ...LIMITS, ...options.limits };
  const proxies = trustedProxies(options.proxies);
  const store = await openStore(options.place, log);
  const rooms = new Rooms(store, limits, log);
  const usages = new Map<string, AddressUsage>();
  const isHealthy = healthCheck(store, log);
  await importOldLogs(store, log).catch((error: unknown) => rooms.report(error));

  async function admit(socket: Socket): Promise<void> {
    const { auth, headers, address: peer } = socket.handshake;
    if (auth.protocol !== PROTOCOL) throw new Refusal('protocol');
    if (!v.is(secret, auth.token)) throw new Refusal('malformed');
    const address = clientAddress(peer, headers, proxies);
    const usage = usages.get(address) ?? new AddressUsage(limits);
    if (usage.connections >= limits.connectionsPerAddress) {
      throw new Refusal('too-many-connections');
    }
    usages.set(address, usage);
    usage.connections++;
    socket.conn.once('close', () => usage.connections--);
    // A page follows the game with its own copy of the rules, so it must be the version served.
    if (headers.origin !== undefined) {
      const page = await readFile(join(options.appFolder, 'index.html'), 'utf8');
      const app: unknown = auth.app;
      if (typeof app !== 'string' || !app || !page.includes(app)) throw new Refusal('outdated');
    }
    serveConnection({ socket, person: hashOf(auth.token) }, usage, rooms);
  }

  const io = new Server(http, {
    path: '/tables/socket',
    // Without long polling, a load balancer needs no sticky sessions.
    transports: ['websocket'],
    serveClient: false,
    maxHttpBufferSize: limits.frameBytes,
    // A phone that falls asleep does not close its connection.
    pingInterval: 10_000,
    pingTimeout: 10_000,
    connectTimeout: 10_000,
    allowRequest: ({ headers }, decide) => decide('not allowed', accepts(headers)),
  });
  io.use((socket, next) => {
    admit(socket).then(
      () => next(),
      (error: unknown) => {
        rooms.report(error);
        const data = refused(error);
        next(Object.assign(new Error(data.text.en), { data }));
      },
    );
  });

  const sockets = new Set<Duplex>();
  http.on('upgrade', (_request, socket) => {
    sockets.add(socket.once('close', () => sockets.delete(socket)));
  });

  await rooms.expire();
  const expiry = setInterval(() => rooms.expire(), HOUR).unref();
  const heartbeat = setInterval(async () => {
    for (const [address, { isIdle }] of usages) if (isIdle) usages.delete(address);
    // The check also makes an idle process notice a failover.
    if (store.channel) rooms.hearsOthers = await isHealthy();
  }, limits.heartbeat).unref();

  async function stop(): Promise<void> {
    clearInterval(expiry);
    clearInterval(heartbeat);
    await Promise.race([rooms.close(), sleep(STOP_TIMEOUT_MS, undefined, { ref: false })]);
    // This lets the last acknowledgements go out.
    await nextTurn();
    // `disconnectSockets` would tell the pages not to reconnect.
    io.engine.close();
    // A sleeping phone would leave the closing handshake unanswered for half a minute.
    for (const socket of sockets) socket.destroy();
    store.close();
  }
  return { isHealthy, stop };
}
