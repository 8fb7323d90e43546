import { randomUUID } from 'node:crypto';
import type { Server as HttpServer } from 'node:http';
import type { Duplex } from 'node:stream';
import { setImmediate as endOfTurn, setTimeout as sleep } from 'node:timers/promises';
import { Server } from 'socket.io';
import { Health } from './health.ts';
import { LIMITS, type Limits } from './limits.ts';
import type { Logger } from './logger.ts';
import type { ClientEvents, ServerEvents } from './messages.ts';
import { refused } from './refusals.ts';
import { FileStore } from './store/file-store.ts';
import type { Storage } from './store/store.ts';
import type { RoomStatus } from './table/room.ts';
import { RoomRegistry } from './table/room-registry.ts';
import { isOwnOrigin } from './transport/client-address.ts';
import { serveConnection } from './transport/connection.ts';
import { AddressLimits, type Identity } from './transport/rate-limits.ts';
import { answerRoutes } from './transport/routes.ts';

/** Where the tables are stored. */
export type Place = { readonly folder: string } | { readonly redis: string };

export interface TablesOptions {
  readonly place: Place;
  readonly log: Logger;
  readonly limits?: Partial<Limits>;
}

export interface Tables {
  /** Finishes the moves under way, then closes the connections and the store. */
  stop(): Promise<void>;
}

/** What one process tells the others. */
type News = readonly [process: string, statuses: readonly RoomStatus[]];

/** How long stopping waits for a store that does not answer. */
const STOP_TIMEOUT_MS = 5000;
const BEATS_PER_SWEEP = 12;

export async function openStorage(place: Place, log: Logger): Promise<Storage> {
  if ('redis' in place) {
    return (await import('./store/redis-store.ts')).connectRedis(place.redis, log);
  }
  const store = new FileStore(place.folder, log);
  return { store, close: () => store.close() };
}

/** Adds online tables to a web server. */
export async function serveTables(server: HttpServer, options: TablesOptions): Promise<Tables> {
  const { place, log } = options;
  const limits = { ...LIMITS, ...options.limits };
  const { store, channel, close } = await openStorage(place, log);
  const io = new Server<ClientEvents, ServerEvents, never, Identity>(server, {
    path: '/tables/socket',
    // Without long polling, a load balancer need not send a page to the same process twice.
    transports: ['websocket'],
    serveClient: false,
    maxHttpBufferSize: limits.frameBytes,
    // A phone that falls asleep says no goodbye.
    pingInterval: 10_000,
    pingTimeout: 10_000,
    connectTimeout: 10_000,
    allowRequest: ({ headers }, decide) => decide('origin not allowed', isOwnOrigin(headers)),
  });
  const process = randomUUID();
  const publish = (statuses: readonly RoomStatus[]): void =>
    channel?.publish([process, statuses] satisfies News);
  const rooms = new RoomRegistry(store, limits, log, channel && publish);
  const addresses = new AddressLimits(limits);
  const health = new Health(() => store.check().then(() => channel?.check()), log);
  answerRoutes(server, () => health.check());

  io.use((socket, next) => {
    try {
      socket.data = addresses.admit(socket);
      next();
    } catch (error) {
      const data = refused(error);
      next(Object.assign(new Error(data.text.en), { data }));
    }
  });
  io.on('connection', (socket) => serveConnection(socket, socket.data, rooms));
  channel?.listen((news) => {
    const [from, statuses] = news as News;
    if (from !== process) rooms.receive(from, statuses);
  });

  const sockets = new Set<Duplex>();
  server.on('upgrade', (_request, socket) => {
    sockets.add(socket.once('close', () => sockets.delete(socket)));
  });

  let beats = 0;
  const timer = setInterval(() => {
    // Checking is also what makes an idle process notice a failover.
    if (channel) void health.check().then((healthy) => rooms.heartbeat(healthy));
    else void rooms.heartbeat(true);
    if (beats++ % BEATS_PER_SWEEP === 0) void rooms.expire();
    addresses.forgetIdle();
  }, limits.heartbeat).unref();

  return {
    async stop() {
      clearInterval(timer);
      await Promise.race([rooms.close(), sleep(STOP_TIMEOUT_MS, undefined, { ref: false })]);
      // The last answers are still in the outbox.
      await endOfTurn();
      // Not `disconnectSockets`: a page takes that for a dismissal, and would not come back.
      io.engine.close();
      // A sleeping phone would leave the goodbye unanswered for half a minute.
      for (const socket of sockets) socket.destroy();
      close();
    },
  };
}
