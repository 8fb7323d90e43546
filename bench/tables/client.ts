// Just enough of WebSocket and Socket.IO to play. The real client costs more than the server does,
// so it would hold the echo back, and flatter the tables.
import { randomBytes } from 'node:crypto';
import { once } from 'node:events';
import { get } from 'node:http';
import type { Socket } from 'node:net';
import {
  type Credentials,
  PROTOCOL,
  type Reply,
  type Request,
} from '../../src/server/tables/messages.ts';

export interface Client {
  /** Resolves with the table's code. A refusal rejects, since it would spoil the figures. */
  ask(request: Request): Promise<string>;
  /** Received so far. */
  readonly bytes: number;
  close(): void;
}

/** A text frame, masked with zeros, which leaves its text as it is. */
function frame(text: string): Buffer {
  const { length } = text;
  const size = length < 126 ? [0x80 | length] : [0xfe, length >> 8, length & 0xff];
  return Buffer.from(String.fromCharCode(0x81, ...size, 0, 0, 0, 0) + text, 'latin1');
}

/** Of a frame of 64 kB or more, only so much is looked at. */
const HEAD = 2000;

/** Calls `hear` with the text of each frame. */
function frameReader(hear: (text: string) => void): (chunk: Buffer) => void {
  let unread = '';
  let toSkip = 0;
  return (chunk) => {
    const skipped = Math.min(toSkip, chunk.length);
    toSkip -= skipped;
    unread += chunk.toString('latin1', skipped);
    for (;;) {
      const size = unread.charCodeAt(1);
      const start = size < 126 ? 2 : size === 126 ? 4 : 10;
      let length = size < 126 ? size : 0;
      for (let at = 2; at < start; at++) length = length * 256 + unread.charCodeAt(at);
      const wanted = size === 127 ? HEAD : length;
      if (!(unread.length >= start + wanted)) return;
      const text = unread.slice(start, start + wanted);
      toSkip = Math.max(start + length - unread.length, 0);
      unread = unread.slice(start + length);
      hear(text);
    }
  };
}

export async function connect(
  url: string,
  onEvent: (text: string) => void,
  { protocol = PROTOCOL, token = randomBytes(16).toString('hex') }: Partial<Credentials> = {},
): Promise<Client> {
  const headers = {
    connection: 'Upgrade',
    upgrade: 'websocket',
    'sec-websocket-version': '13',
    'sec-websocket-key': randomBytes(16).toString('base64'),
  };
  const upgrade = get(`${url}tables/socket/?EIO=4&transport=websocket`, { headers });
  const [, socket, head] = (await once(upgrade, 'upgrade')) as [unknown, Socket, Buffer];
  const send = (text: string): void => void socket.write(frame(text));
  const waiting: ((text: string) => void)[] = [];
  const answer = (): Promise<string> => new Promise((resolve) => waiting.push(resolve));
  const read = frameReader((text) => {
    if (text.startsWith('42')) onEvent(text);
    else if (text.startsWith('43') || text.startsWith('40')) waiting.shift()?.(text);
    else if (text === '2') send('3');
  });
  socket.setNoDelay().on('data', read);
  read(head);
  send(`40${JSON.stringify({ protocol, token })}`);
  await answer();
  return {
    async ask(request) {
      send(`421${JSON.stringify(['ask', request])}`);
      const [reply]: [Reply] = JSON.parse((await answer()).slice('431'.length));
      if (!reply.ok) throw new Error(`Refused: ${reply.text.en}`);
      return reply.code;
    },
    get bytes() {
      return socket.bytesRead;
    },
    close: () => void socket.destroy(),
  };
}
