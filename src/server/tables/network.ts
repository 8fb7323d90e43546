import type { Server } from 'node:http';
import type { AddressInfo } from 'node:net';
import { networkInterfaces } from 'node:os';
import { urlOf } from '../listen.ts';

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
