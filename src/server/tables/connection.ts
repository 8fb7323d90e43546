// Reads one connection's requests, applies the rate limits, and passes the requests to their table.
import * as v from 'valibot';
import { type AddressUsage, TokenBucket } from './limits.ts';
import { type Reply, type Request, type RequestOf, requestSchema } from './messages.ts';
import { Refusal, refused } from './refusals.ts';
import type { Client } from './table/broadcaster.ts';
import type { Room } from './table/room.ts';
import type { Rooms } from './table/rooms.ts';

/** These can replay a log or send a snapshot, so they count against their address. */
const COSTLY: readonly Request['kind'][] = ['open', 'join', 'take', 'setup', 'peek', 'past'];

export function serveConnection(client: Client, usage: AddressUsage, rooms: Rooms): void {
  const { socket, person } = client;
  const { limits } = rooms;
  const messages = new TokenBucket(limits.messagesPerSecond, limits.messageBurst);
  let room: Room | undefined;
  let isJoining = false;

  async function join(request: RequestOf<'join'>): Promise<void> {
    isJoining = true;
    try {
      const wanted = await rooms.get(request.code);
      await wanted.join(client, request);
      room = wanted;
      if (socket.disconnected) room.leave(client);
    } finally {
      isJoining = false;
    }
  }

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
    if (kind === 'join') await join(request);
    if (!room) throw new Refusal('not-seated');
    if (kind === 'past') await room.broadcaster.sendPast(client, request);
    else if (kind !== 'join') await room.ask(person, request);
    return { ok: true, code: room.code };
  }

  // A client may send any arguments at all, whatever the event's type says.
  socket.on('ask', async (data: unknown, answer: unknown) => {
    const acknowledge = [answer, data].find((argument) => typeof argument === 'function');
    if (!acknowledge) return;
    try {
      if (!messages.take()) throw new Refusal('too-fast');
      acknowledge(await carryOut(readRequest(data, limits.messageBytes)));
    } catch (error) {
      rooms.report(error, room?.code);
      acknowledge(refused(error));
    }
  });
  socket.on('disconnect', () => {
    room?.leave(client);
    // Otherwise the client could connect again on the same WebSocket, and so reset its rate limit.
    socket.conn.close();
  });
  // Socket.IO emits a client's event named `error` as its own, and would throw without a listener.
  socket.on('error', () => undefined);

  // Engine.IO queues packets without limit for as long as the client does not read them.
  let queuedBytes = 0;
  socket.conn.on('flush', () => {
    queuedBytes = 0;
  });
  socket.conn.on('packetCreate', ({ data = '' }) => {
    queuedBytes += data.length;
    if (queuedBytes > limits.backlogBytes) socket.conn.request.socket.destroy();
  });
}

export function readRequest(data: unknown, maxBytes: number): Request {
  const { success, output, issues } = v.safeParse(requestSchema, data, { abortEarly: true });
  if (!success) throw new Refusal(issues[0].type === 'max_length' ? 'long-name' : 'malformed');
  // This also fails when thousands of nested brackets overflow the stack.
  const small = v.pipe(v.unknown(), v.stringifyJson(), v.maxBytes(maxBytes));
  if (!v.is(small, data)) throw new Refusal('too-large');
  return output;
}
