import type { Reply, Request } from '../messages.ts';
import { Refusal, refused } from '../refusals.ts';
import type { Client } from '../table/broadcaster.ts';
import type { Room } from '../table/room.ts';
import type { Rooms } from '../table/rooms.ts';
import { type AddressUsage, TokenBucket } from './rate-limits.ts';
import { readRequest } from './requests.ts';

/** Who is behind a connection. */
export interface Identity {
  readonly person: string;
  readonly usage: AddressUsage;
}

/** These can replay a log or send a snapshot, so they count against their address. */
const COSTLY: readonly Request['kind'][] = ['open', 'join', 'take', 'setup', 'peek', 'past'];

/** Answers one connection's requests until it ends. */
export function serveConnection(
  socket: Client['socket'],
  { person, usage }: Identity,
  rooms: Rooms,
): void {
  const { limits } = rooms;
  const client: Client = { person, socket };
  const messages = new TokenBucket(limits.messagesPerSecond, limits.messageBurst);
  let room: Room | undefined;
  let isJoining = false;

  async function carryOut(request: Request): Promise<Reply> {
    const { kind } = request;
    if ((kind === 'open' || kind === 'join') && (room || isJoining)) throw new Refusal('not-now');
    if (COSTLY.includes(kind) && !usage.replays.take()) throw new Refusal('too-fast');
    if (kind === 'open') {
      if (!usage.tables.take()) throw new Refusal('too-many-tables');
      return { ok: true, code: await rooms.open(person, request) };
    }
    if (kind === 'peek') {
      return { ok: true, code: request.code, summary: await rooms.peek(person, request) };
    }
    if (kind === 'join') {
      isJoining = true;
      try {
        const wanted = await rooms.get(request.code);
        await wanted.join(client, request);
        room = wanted;
      } finally {
        isJoining = false;
      }
      if (socket.disconnected) room.leave(client);
    } else if (!room) throw new Refusal('not-seated');
    else await (kind === 'past' ? room.sendPast(client, request) : room.ask(client, request));
    return { ok: true, code: room.code };
  }

  async function replyTo(data: unknown): Promise<Reply> {
    try {
      if (!messages.take()) throw new Refusal('too-fast');
      return await carryOut(readRequest(data, limits.messageBytes));
    } catch (error) {
      rooms.report(error, room?.code);
      return refused(error);
    }
  }

  // The types say what a page sends. Anything at all may arrive.
  socket.on('ask', async (data: unknown, answer: unknown) => {
    const acknowledge = [answer, data].find((argument) => typeof argument === 'function');
    acknowledge?.(await replyTo(data));
  });
  socket.on('disconnect', () => {
    room?.leave(client);
    // Otherwise the same WebSocket could be used again, with a full bucket.
    socket.conn.close();
  });
  // Socket.IO emits a client's event named `error` as its own, and would throw without a listener.
  socket.on('error', () => undefined);
  limitBacklog(socket, limits.backlogBytes);
}

/** Engine.IO queues packets for as long as the peer does not read, and flushes them when it does. */
function limitBacklog({ conn }: Client['socket'], maxBytes: number): void {
  let queued = 0;
  conn.on('flush', () => {
    queued = 0;
  });
  conn.on('packetCreate', ({ data = '' }) => {
    queued += data.length;
    if (queued > maxBytes) conn.request.socket.destroy();
  });
}
