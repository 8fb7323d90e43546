import type { Socket } from 'socket.io';
import type { ClientEvents, Reply, Request, ServerEvents } from '../messages.ts';
import { Refusal, refused } from '../refusals.ts';
import type { Client } from '../table/broadcaster.ts';
import type { Room } from '../table/room.ts';
import type { RoomRegistry } from '../table/room-registry.ts';
import { Outbox } from './outbox.ts';
import { type Identity, TokenBucket } from './rate-limits.ts';
import { readRequest } from './requests.ts';

/** These can replay a log, so they count against their address. */
const COSTLY: readonly Request['kind'][] = ['open', 'join', 'peek', 'past'];

/** Answers one connection's requests until it ends. */
export function serveConnection(
  socket: Socket<ClientEvents, ServerEvents>,
  { person, protocol, address, arrivals }: Identity,
  rooms: RoomRegistry,
): void {
  const { limits } = rooms;
  const messages = new TokenBucket(limits.messagesPerSecond, limits.messageBurst);
  const outbox = new Outbox(socket, limits.backlogBytes);
  const client: Client = {
    person,
    protocol,
    send: (event, json) => outbox.postEvent(event, json),
    disconnect: () => socket.conn.close(),
  };
  let room: Room | undefined;
  let joining = false;

  async function carryOut(request: Request): Promise<Reply> {
    const { kind } = request;
    if ((kind === 'open' || kind === 'join') && (room || joining)) throw new Refusal('not-now');
    if (COSTLY.includes(kind) && !arrivals.take()) throw new Refusal('too-fast');
    if (kind === 'open') return { ok: true, code: await rooms.open(client, address, request) };
    if (kind === 'join') return { ok: true, code: await join(request) };
    if (kind === 'peek') {
      return { ok: true, code: request.code, summary: await rooms.peek(client, request) };
    }
    if (!room) throw new Refusal('not-seated');
    await (kind === 'past' ? room.sendPast(client, request) : room.ask(client, request));
    return { ok: true, code: room.replica.code };
  }

  async function join(request: Extract<Request, { kind: 'join' }>): Promise<string> {
    joining = true;
    room = await rooms.join(client, request).finally(() => {
      joining = false;
    });
    if (socket.disconnected) rooms.leave(client, room);
    return request.code;
  }

  async function replyTo(data: unknown): Promise<Reply> {
    try {
      if (!messages.take()) throw new Refusal('too-fast');
      return await carryOut(readRequest(data, limits.messageBytes));
    } catch (error) {
      rooms.report(error, room?.replica.code);
      return refused(error);
    }
  }

  // The types say what a page sends. Anything at all may arrive.
  socket.on('ask', async (data: unknown, answer: unknown) => {
    const answerable = [answer, data].find((argument) => typeof argument === 'function');
    if (!answerable) return;
    const reply = await replyTo(data);
    outbox.postAnswer(() => answerable(reply));
  });
  socket.on('disconnect', () => {
    if (room) rooms.leave(client, room);
    // Or the same WebSocket could be used again, with a full bucket.
    socket.conn.close();
  });
  // Socket.IO emits a client's event named `error` as its own, and would throw without a listener.
  socket.on('error', () => undefined);
}
