// Writing to sockets is the largest cost of a move. Socket.IO would encode an event anew for each
// client, and make a system call for each event and each acknowledgement. So events, which come as
// JSON, are framed here, and all that a connection is due in one turn of the event loop is one write.
import type { Duplex } from 'node:stream';
import type { Socket } from 'socket.io';
import type { ServerEvents } from '../messages.ts';
import type { Json } from '../table/seat-updates.ts';

/** The head of a whole text frame from a server (RFC 6455, section 5.2). */
function frameHead(bytes: number): Buffer {
  const size = bytes < 126 ? 2 : bytes < 0x10000 ? 4 : 10;
  const head = Buffer.allocUnsafe(size).fill(0);
  head[0] = 0x81;
  head[1] = size === 2 ? bytes : size === 4 ? 126 : 127;
  if (size === 4) head.writeUInt16BE(bytes, 2);
  if (size === 10) head.writeUInt32BE(bytes, 6);
  return head;
}

/** An event as Engine.IO (4, a message) and Socket.IO (2, an event) write it. */
export function eventFrame(event: string, json: Json): Buffer[] {
  if (typeof json === 'string') {
    const text = Buffer.from(`42["${event}",${json}]`);
    return [Buffer.concat([frameHead(text.length), text])];
  }
  const parts = [Buffer.from(`42["${event}",`), ...json, Buffer.from(']')];
  return [frameHead(parts.reduce((bytes, { length }) => bytes + length, 0)), ...parts];
}

/** What one connection is sent. An answer never overtakes the events posted before it. */
export class Outbox {
  static #due: Outbox[] = [];
  readonly #engine: Socket['conn'];
  readonly #stream: Duplex;
  readonly #backlogBytes: number;
  #items: (Buffer | (() => void))[] = [];

  constructor({ conn }: Pick<Socket, 'conn'>, backlogBytes: number) {
    this.#engine = conn;
    this.#stream = conn.request.socket;
    this.#backlogBytes = backlogBytes;
  }

  postEvent(event: keyof ServerEvents, json: Json): void {
    for (const part of eventFrame(event, json)) this.#post(part);
  }

  /** `acknowledge` is Socket.IO's, which writes to the same stream. */
  postAnswer(acknowledge: () => void): void {
    this.#post(acknowledge);
  }

  #post(item: Buffer | (() => void)): void {
    if (this.#items.push(item) > 1 || Outbox.#due.push(this) > 1) return;
    // Many tables move in one turn. Their writes go out back to back at its end, because writes
    // with other work in between each have to wake the receiving side again.
    setImmediate(() => {
      for (const outbox of Outbox.#due.splice(0)) outbox.#flush();
    });
  }

  #flush(): void {
    const [stream, items] = [this.#stream, this.#items];
    this.#items = [];
    if (this.#engine.readyState !== 'open' || !stream.writable) return;
    if (stream.writableLength > this.#backlogBytes) return void stream.destroy();
    const several = items.length > 1;
    if (several) stream.cork();
    for (const item of items) typeof item === 'function' ? item() : stream.write(item);
    if (several) stream.uncork();
  }
}
