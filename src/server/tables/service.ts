import { randomUUID } from 'node:crypto';
import type { Server as HttpServer } from 'node:http';
import type { Duplex } from 'node:stream';
import { setImmediate as endOfTurn } from 'node:timers/promises';
import { Server } from 'socket.io';
import { openBacking, type Place } from './backing.ts';
import { type Caller, Callers } from './callers.ts';
import { serveConnection } from './connection.ts';
import { isOwnOrigin } from './door.ts';
import { Hall } from './hall.ts';
import { LIMITS, type Limits } from './limits.ts';
import type { Log } from './log.ts';
import type { ClientEvents, ServerEvents } from './messages.ts';
import { refused } from './refusals.ts';
import type { News } from './room.ts';
import { answerRoutes } from './routes.ts';

export interface TablesOptions {
  readonly place: Place;
  readonly log: Log;
  readonly limits?: Partial<Limits>;
}

export interface Tables {
  /** Finishes the moves under way, then closes the connections and the store. */
  stop(): Promise<void>;
}

interface ProcessEvents {
  news(process: string, news: readonly News[]): void;
}

const BEATS_PER_SWEEP = 12;

/** Adds online tables to a web server. */
export async function serveTables(server: HttpServer, options: TablesOptions): Promise<Tables> {
  const { place, log } = options;
  const limits = { ...LIMITS, ...options.limits };
  const { store, adapter, close } = await openBacking(place, log);
  const io = new Server<ClientEvents, ServerEvents, ProcessEvents, Caller>(server, {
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
    ...(adapter && { adapter }),
  });
  const process = randomUUID();
  const spread = (news: readonly News[]): void => void io.serverSideEmit('news', process, news);
  const hall = new Hall(store, limits, log, adapter && spread);
  const callers = new Callers(limits);
  answerRoutes(server, () => store.check());

  io.use((socket, next) => {
    try {
      socket.data = callers.admit(socket);
      next();
    } catch (error) {
      const data = refused(error);
      next(Object.assign(new Error(data.text.en), { data }));
    }
  });
  io.on('connection', (socket) => serveConnection(socket, socket.data, hall));
  io.on('news', (from, news) => hall.hear(from, news));

  const lines = new Set<Duplex>();
  server.on('upgrade', (_request, line) => {
    lines.add(line.once('close', () => lines.delete(line)));
  });

  let beats = 0;
  const heart = setInterval(() => {
    void hall.beat();
    if (beats++ % BEATS_PER_SWEEP === 0) void hall.expire();
    callers.forgetIdle();
  }, limits.heartbeat).unref();

  return {
    async stop() {
      clearInterval(heart);
      await hall.close();
      // The last answers are still in the outbox.
      await endOfTurn();
      // Not `disconnectSockets`: a page takes that for a dismissal, and would not come back.
      io.engine.close();
      // A sleeping phone would leave the goodbye unanswered for half a minute.
      for (const line of lines) line.destroy();
      close();
    },
  };
}
