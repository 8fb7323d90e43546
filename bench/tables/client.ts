// Just enough of WebSocket and Socket.IO to play. The real client costs more than the server does,
// so it would hold the echo back, and flatter the tables.
import { randomBytes } from 'node:crypto';
import { once } from 'node:events';
import { get } from 'node:http';
import type { Socket } from 'node:net';
import type { Reply, Request } from '../../src/server/tables/messages.ts';

export interface Client {
  /** Resolves with the table's code. A refusal rejects, since it would spoil the figures. */
  ask(request: Request): Promise<string>;
  close(): void;
}

/** A text frame, masked with zeros, which leaves its text as it is. */
function frame(text: string): Buffer {
  const { length } = text;
  const size = length < 126 ? [0x80 | length] : [0xfe, length >> 8, length & 0xff];
  return Buffer.from(String.fromCharCode(0x81, ...size, 0, 0, 0, 0) + text, 'latin1');
}

/** Calls `hear` with the text of each frame. None here is longer than 65,535 bytes. */
function frameReader(hear: (text: string) => void): (chunk: Buffer) => void {
  let unread = '';
  return (chunk) => {
    unread += chunk.toString('latin1');
    for (;;) {
      const long = unread.charCodeAt(1) === 126;
      const start = long ? 4 : 2;
      const length = long
        ? unread.charCodeAt(2) * 256 + unread.charCodeAt(3)
        : unread.charCodeAt(1);
      if (!(unread.length >= start + length)) return;
      const text = unread.slice(start, start + length);
      unread = unread.slice(start + length);
      hear(text);
    }
  };
}

export async function connect(url: string, onMove: (text: string) => void): Promise<Client> {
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
    if (text.startsWith('42["move"')) onMove(text);
    else if (text.startsWith('43') || text.startsWith('40')) waiting.shift()?.(text);
    else if (text === '2') send('3');
  });
  socket.setNoDelay().on('data', read);
  read(head);
  send(`40${JSON.stringify({ protocol: 1, token: randomBytes(16).toString('hex') })}`);
  await answer();
  return {
    async ask(request) {
      send(`421${JSON.stringify(['ask', request])}`);
      const [reply]: [Reply] = JSON.parse((await answer()).slice('431'.length));
      if (!reply.ok) throw new Error(`Refused: ${reply.text.en}`);
      return reply.code;
    },
    close: () => void socket.destroy(),
  };
}
