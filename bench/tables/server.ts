// The process that is measured: the tables as `tapis web` runs them, or a bare Socket.IO echo.
import { createServer, type Server as HttpServer } from 'node:http';
import { Server } from 'socket.io';
import { LOOPBACK, listen } from '../../src/server/listen.ts';
import { type Place, serveTables } from '../../src/server/tables/service.ts';

export type Subject = { readonly place: Place } | { readonly echoBytes: number };

export interface Reading {
  readonly url: string;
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
      else {
        room = code;
        socket.join(room);
        const full = io.sockets.adapter.rooms.get(room)?.size === 4;
        if (full) io.to(room).emit('move', { turn: 1 });
      }
      answer({ ok: true, code: room });
    });
  });
}

const subject: Subject = JSON.parse(process.argv[2] ?? '');
const server = createServer();
if ('echoBytes' in subject) serveEcho(server, subject.echoBytes);
else await serveTables(server, { ...subject, log: () => undefined, limits: LIFTED });
const url = await listen(server, { port: 0, host: LOOPBACK });

process.on('message', (wanted) => {
  if (wanted === 'memory') globalThis.gc?.();
  const [{ user, system }, { heapUsed, rss }] = [process.cpuUsage(), process.memoryUsage()];
  process.send?.({ url, cpu: user + system, heap: heapUsed, resident: rss } satisfies Reading);
});
process.on('disconnect', () => process.exit());
process.send?.('ready');
