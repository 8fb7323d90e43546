import { readFile } from 'node:fs/promises';
import type { Server as HttpServer, IncomingHttpHeaders } from 'node:http';
import { join } from 'node:path';
import type { Duplex } from 'node:stream';
import { setImmediate as nextTurn, setTimeout as sleep } from 'node:timers/promises';
import { Server, type Socket } from 'socket.io';
import { clientAddress, trustedProxies } from '../addresses.ts';
import { Health } from './health.ts';
import { importOldLogs } from './import-logs.ts';
import { HOUR, LIMITS, type Limits } from './limits.ts';
import type { Logger } from './logger.ts';
import type { ClientEvents, ServerEvents } from './messages.ts';
import { Refusal, refused } from './refusals.ts';
import { hashOf } from './secrets.ts';
import type { Store } from './store/store.ts';
import { Rooms } from './table/rooms.ts';
import { type Identity, serveConnection } from './transport/connection.ts';
import { AddressLimits } from './transport/rate-limits.ts';
import { readCredentials } from './transport/requests.ts';

/** Where the tables are stored. */
export type Place = { readonly folder: string } | { readonly redis: string };

export interface TablesOptions {
  readonly place: Place;
  readonly log: Logger;
  readonly appFolder: string;
  /** The addresses or CIDR ranges of the reverse proxies, other than loopback. */
  readonly proxies?: readonly string[] | undefined;
  readonly limits?: Partial<Limits>;
}

export interface TableService {
  isHealthy(): Promise<boolean>;
  stop(): Promise<void>;
}

/** How long stopping waits for a store that does not answer. */
const STOP_TIMEOUT_MS = 5000;

export async function openStore(place: Place, log: Logger): Promise<Store> {
  if ('redis' in place) {
    return (await import('./store/redis-store.ts')).connectRedis(place.redis, log);
  }
  return new (await import('./store/sqlite-store.ts')).SqliteStore(place.folder);
}

/** Adds online tables to a web server. */
export async function startTables(
  http: HttpServer,
  options: TablesOptions,
  accepts: (headers: IncomingHttpHeaders) => boolean,
): Promise<TableService> {
  const { log } = options;
  const limits = { ...LIMITS, ...options.limits };
  const proxies = trustedProxies(options.proxies);
  const store = await openStore(options.place, log);
  const rooms = new Rooms(store, limits, log);
  const addresses = new AddressLimits(limits);
  const health = new Health(() => store.check(), log);
  await importOldLogs(store, log).catch((error: unknown) => rooms.report(error));

  async function admit({ handshake, conn }: Socket): Promise<Identity> {
    const { token, app } = readCredentials(handshake.auth);
    const usage = addresses.admit(clientAddress(handshake.address, handshake.headers, proxies));
    conn.once('close', () => usage.connections--);
    // A page follows the game with its own copy of the rules, so it must be the app that is served.
    if (handshake.headers.origin !== undefined) {
      const page = await readFile(join(options.appFolder, 'index.html'), 'utf8');
      if (!app || !page.includes(app)) throw new Refusal('outdated');
    }
    return { person: hashOf(token), usage };
  }

  const io = new Server<ClientEvents, ServerEvents, never, Identity>(http, {
    path: '/tables/socket',
    // Without long polling, a load balancer need not send a page to the same process twice.
    transports: ['websocket'],
    serveClient: false,
    maxHttpBufferSize: limits.frameBytes,
    // A phone that falls asleep does not close its connection.
    pingInterval: 10_000,
    pingTimeout: 10_000,
    connectTimeout: 10_000,
    allowRequest: ({ headers }, decide) => decide('not allowed', accepts(headers)),
  });
  io.use(async (socket, next) => {
    try {
      socket.data = await admit(socket);
      next();
    } catch (error) {
      rooms.report(error);
      const data = refused(error);
      next(Object.assign(new Error(data.text.en), { data }));
    }
  });
  io.on('connection', (socket) => serveConnection(socket, socket.data, rooms));

  const sockets = new Set<Duplex>();
  http.on('upgrade', (_request, socket) => {
    sockets.add(socket.once('close', () => sockets.delete(socket)));
  });

  await rooms.expire();
  const sweep = setInterval(() => rooms.expire(), HOUR).unref();
  const heartbeat = setInterval(async () => {
    addresses.forgetIdle();
    // The check is also what makes an idle process notice a failover.
    if (store.channel) rooms.hearsOthers = await health.check();
  }, limits.heartbeat).unref();

  return {
    isHealthy: () => health.check(),
    async stop() {
      clearInterval(sweep);
      clearInterval(heartbeat);
      await Promise.race([rooms.close(), sleep(STOP_TIMEOUT_MS, undefined, { ref: false })]);
      // The last acknowledgements are still to be sent.
      await nextTurn();
      // After `disconnectSockets`, a page would not reconnect by itself.
      io.engine.close();
      // A sleeping phone would leave the closing handshake unanswered for half a minute.
      for (const socket of sockets) socket.destroy();
      store.close();
    },
  };
}
