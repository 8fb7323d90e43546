// The process that is measured: the tables as `tapis web` runs them, or a bare Socket.IO echo.

import { createServer, type Server as HttpServer } from 'node:http';
import { Server } from 'socket.io';
import { LOOPBACK, listen } from '../../src/server/listen.ts';
import type { Limits } from '../../src/server/tables/limits.ts';
import { type Place, serveTables } from '../../src/server/tables/service.ts';

export type Subject =
  { readonly place: Place; readonly limits?: Partial<Limits> } | { readonly echoBytes: number };

export interface Reading {
  /** In microseconds, all threads and the kernel's share included. */
  readonly cpu: number;
  readonly heap: number;
  readonly resident: number;
}

/** All the load comes from one address, at an inhuman pace. The checks still run. */
const LIFTED = {
  messageBurst: 1e9,
  arrivalBurst: 1e9,
  connectionsPerAddress: 1e9,
  tablesPerAddress: 1e9,
};

/** Acknowledges each message and passes one of about `bytes` to the sender's room of four. */
function serveEcho(server: HttpServer, bytes: number): void {
  const io = new Server(server, { path: '/tables/socket', transports: ['websocket'] });
  const delta = 'x'.repeat(
    Math.max(bytes - '42["move",{"move":"S1","delta":"","turn":0}]'.length, 0),
  );
  let rooms = 0;
  io.on('connection', (socket) => {
    let room = '';
    socket.on('ask', ({ kind, code, move, position }, answer) => {
      if (kind === 'open') room = `room${rooms++}`;
      else if (kind === 'move') io.to(room).emit('move', { move, delta, turn: (position + 1) % 4 });
      else if (kind === 'bots') io.to(room).emit('move', { turn: 1 });
      else {
        room = code;
        socket.join(room);
      }
      answer({ ok: true, code: room });
    });
  });
}

const subject: Subject = JSON.parse(process.argv[2] ?? '');
const server = createServer();
if ('echoBytes' in subject) serveEcho(server, subject.echoBytes);
else {
  const limits = { ...LIFTED, ...subject.limits };
  await serveTables(server, { place: subject.place, log: () => undefined, limits });
}
const url = await listen(server, { port: 0, host: LOOPBACK });

process.on('message', (wanted) => {
  if (wanted === 'memory') globalThis.gc?.();
  const [{ user, system }, { heapUsed, rss }] = [process.cpuUsage(), process.memoryUsage()];
  process.send?.({ cpu: user + system, heap: heapUsed, resident: rss } satisfies Reading);
});
process.on('disconnect', () => process.exit());
process.send?.(url);
