import type { RequestListener, Server, ServerResponse } from 'node:http';
import type { AddressInfo } from 'node:net';
import { networkInterfaces } from 'node:os';
import { urlOf } from '../../listen.ts';
import type { ServerInfo } from '../messages.ts';
import { isFromThisComputer } from './client-address.ts';

/** Puts the tables' two routes in front of what the server already answers. */
export function answerRoutes(server: Server, isHealthy: () => Promise<boolean>): void {
  const others = server.listeners('request') as RequestListener[];
  server.removeAllListeners('request');
  server.on('request', (request, response) => {
    const reads = request.method === 'GET' || request.method === 'HEAD';
    const [path] = reads ? (request.url ?? '').split('?') : [];
    if (path === '/health') {
      void isHealthy().then((ok) =>
        send(response, ok ? 200 : 503, { status: ok ? 'ok' : 'store-unavailable' }),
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

/** Home routers hand out the first kind. Containers and VPNs mostly take the others. */
const LIKELIEST_FIRST = ['192.168.', '10.', ''];

/** Where other devices reach a server that listens on every interface. */
export function networkUrl(server: Server, interfaces = networkInterfaces): string | undefined {
  const { address: bound, port } = (server.address() ?? {}) as AddressInfo;
  if (bound !== '0.0.0.0' && bound !== '::') return undefined;
  const addresses = Object.values(interfaces())
    .flatMap((list) => list ?? [])
    .filter(({ family, internal }) => family === 'IPv4' && !internal)
    .map(({ address }) => address);
  const [host] = LIKELIEST_FIRST.flatMap((start) => addresses.filter((it) => it.startsWith(start)));
  return host && urlOf({ port, host });
}
