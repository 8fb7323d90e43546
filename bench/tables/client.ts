// Just enough of Socket.IO to play. Thousands of real clients would cost more than the server does,
// and their own queues would be measured instead of it.
import { once } from 'node:events';
import { WebSocket } from 'ws';
import { PROTOCOL, type Reply, type Request } from '../../src/server/tables/messages.ts';

export interface Client {
  /** Resolves with the table's code. A refusal rejects, since it would spoil the figures. */
  ask(request: Request): Promise<string>;
}

/** `address` is what a proxy on this computer would say of the client. */
export async function connect(
  url: string,
  { token, address }: { readonly token: string; readonly address: string },
  onEvent: (name: string, data: unknown) => void,
): Promise<Client> {
  const socket = new WebSocket(`${url}tables/socket/?EIO=4&transport=websocket`, {
    headers: { 'x-forwarded-for': address },
    perMessageDeflate: false,
  });
  const waiting: ((text: string) => void)[] = [];
  const answer = (): Promise<string> => new Promise((resolve) => waiting.push(resolve));
  // A packet starts with its type: 2 is a ping, 40 a connection, 42 an event and 43 an answer.
  socket.on('message', (data) => {
    const text = String(data);
    if (text === '2') socket.send('3');
    else if (text.startsWith('42')) onEvent(...(JSON.parse(text.slice(2)) as [string, unknown]));
    else if (/^4[03]/.test(text)) waiting.shift()?.(text);
  });
  await once(socket, 'open');
  // The benchmark kills the server, which resets every connection.
  socket.on('error', () => undefined);
  socket.send(`40${JSON.stringify({ protocol: PROTOCOL, token })}`);
  await answer();
  return {
    async ask(request) {
      socket.send(`421${JSON.stringify(['ask', request])}`);
      const [reply]: [Reply] = JSON.parse((await answer()).slice('431'.length));
      if (!reply.ok) throw new Error(`Refused: ${reply.text.en}`);
      return reply.code;
    },
  };
}
