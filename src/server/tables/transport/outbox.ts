// Writing to sockets is the largest cost of a move. Socket.IO would encode an event anew for each
// client, and make a system call for each event and each acknowledgement. So events, which come as
// JSON, are framed here, and all that a connection is due in one turn of the event loop is one write.
import type { Duplex } from 'node:stream';
import type { Socket } from 'socket.io';
import type { ServerEvents } from '../messages.ts';
import type { Json } from '../table/seat-updates.ts';

/** The head of a whole text frame from a server (RFC 6455, section 5.2), with `room` after it. */
function frameHead(bytes: number, room: number): Buffer {
  const size = bytes < 126 ? 2 : bytes < 0x10000 ? 4 : 10;
  const head = Buffer.allocUnsafe(size + room);
  head[0] = 0x81;
  head[1] = size === 2 ? bytes : size === 4 ? 126 : 127;
  if (size === 4) head.writeUInt16BE(bytes, 2);
  if (size === 10) head.writeBigUInt64BE(BigInt(bytes), 2);
  return head;
}

/** An event as Engine.IO (4, a message) and Socket.IO (2, an event) write it. */
export function eventFrame(event: string, json: Json): Buffer[] {
  if (typeof json === 'string') {
    const text = `42["${event}",${json}]`;
    const bytes = Buffer.byteLength(text);
    const frame = frameHead(bytes, bytes);
    frame.write(text, frame.length - bytes);
    return [frame];
  }
  const parts = [Buffer.from(`42["${event}",`), ...json, Buffer.from(']')];
  const bytes = parts.reduce((sum, { length }) => sum + length, 0);
  return [frameHead(bytes, 0), ...parts];
}

/** Pages of a long text take their time, so that a crowd of joins does not hold up the moves. */
const PAGE_BYTES = 8192;
const PAGES_PER_TURN = 4;

/** What one connection is sent. An answer never overtakes the events posted before it. */
export class Outbox {
  static #due: Outbox[] = [];
  static #pagesLeft = 0;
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
    if (this.#items.push(item) === 1) this.#schedule();
  }

  #schedule(): void {
    if (Outbox.#due.push(this) > 1) return;
    // Many tables move in one turn. Their writes go out back to back at its end, because writes
    // with other work in between each have to wake the receiving side again.
    setImmediate(() => {
      Outbox.#pagesLeft = PAGES_PER_TURN;
      for (const outbox of Outbox.#due.splice(0)) outbox.#flush();
    });
  }

  #flush(): void {
    const stream = this.#stream;
    if (stream.writableLength > this.#backlogBytes) stream.destroy();
    if (this.#engine.readyState !== 'open' || !stream.writable) return void this.#items.splice(0);
    const held = this.#items.findIndex(
      (item) => typeof item !== 'function' && item.length > PAGE_BYTES && Outbox.#pagesLeft-- <= 0,
    );
    const items = this.#items.splice(0, held < 0 ? Infinity : held);
    if (held >= 0) this.#schedule();
    const several = items.length > 1;
    if (several) stream.cork();
    for (const item of items) typeof item === 'function' ? item() : stream.write(item);
    if (several) stream.uncork();
  }
}
