import type { Socket } from 'socket.io';
import { Allowance } from './allowance.ts';
import type { Visitor } from './audience.ts';
import type { Caller } from './callers.ts';
import type { Hall } from './hall.ts';
import type { ClientEvents, Reply, Request, ServerEvents } from './messages.ts';
import { post } from './outbox.ts';
import { Refusal, refused } from './refusals.ts';
import { readRequest } from './requests.ts';
import type { Room } from './room.ts';

/** Answers one connection's requests until it ends. */
export function serveConnection(
  socket: Socket<ClientEvents, ServerEvents>,
  { person, address, arrivals }: Caller,
  hall: Hall,
): void {
  const { limits } = hall;
  const messages = new Allowance(limits.messagesPerSecond, limits.messageBurst);
  const visitor: Visitor = { person, socket };
  let room: Room | undefined;
  let joining = false;

  /** Gives the code of the table concerned. */
  async function carryOut(request: Request): Promise<string> {
    if (request.kind === 'open' || request.kind === 'join') {
      if (room || joining) throw new Refusal('not-now');
      if (!arrivals.take()) throw new Refusal('too-fast');
      return request.kind === 'open' ? hall.open(person, address, request) : join(request);
    }
    if (!room) throw new Refusal('not-seated');
    await room.ask(person, request);
    return room.replica.code;
  }

  async function join(request: Extract<Request, { kind: 'join' }>): Promise<string> {
    joining = true;
    room = await hall.join(visitor, request).finally(() => {
      joining = false;
    });
    if (socket.disconnected) hall.leave(visitor, room);
    return request.code;
  }

  async function replyTo(data: unknown): Promise<Reply> {
    try {
      if (!messages.take()) throw new Refusal('too-fast');
      return { ok: true, code: await carryOut(readRequest(data, limits.messageBytes)) };
    } catch (error) {
      hall.report(error, room?.replica.code);
      return refused(error);
    }
  }

  // The types say what a page sends. Anything at all may arrive.
  socket.on('ask', async (data: unknown, answer: unknown) => {
    const answerable = [answer, data].find((argument) => typeof argument === 'function');
    if (!answerable) return;
    const reply = await replyTo(data);
    post(() => answerable(reply));
  });
  socket.on('disconnect', () => {
    if (room) hall.leave(visitor, room);
    // Or the same line could be used again, with a fresh allowance.
    socket.conn.close();
  });
  // Socket.IO emits a client's event named `error` as its own, and would throw without a listener.
  socket.on('error', () => undefined);
}
