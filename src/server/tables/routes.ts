import type { RequestListener, Server, ServerResponse } from 'node:http';
import { isFromThisComputer } from './door.ts';
import type { ServerInfo } from './messages.ts';
import { networkUrl } from './network.ts';

/** Puts the tables' two routes in front of what the server already answers. */
export function answerRoutes(server: Server, checkStore: () => Promise<void>): void {
  const others = server.listeners('request') as RequestListener[];
  server.removeAllListeners('request');
  server.on('request', (request, response) => {
    const reads = request.method === 'GET' || request.method === 'HEAD';
    const [path] = reads ? (request.url ?? '').split('?') : [];
    if (path === '/health') {
      checkStore().then(
        () => send(response, 200, { status: 'ok' }),
        () => send(response, 503, { status: 'store-unavailable' }),
      );
    } else if (path === '/server.json') {
      const url = isFromThisComputer(request) ? networkUrl(server) : undefined;
      send(response, 200, { tables: true, networkUrl: url } satisfies ServerInfo);
    } else for (const listener of others) listener(request, response);
  });
}

function send(response: ServerResponse, status: number, body: object): void {
  response.writeHead(status, { 'Content-Type': 'application/json', 'Cache-Control': 'no-store' });
  response.end(`${JSON.stringify(body)}\n`);
}
