// Where a request comes from, as far as its headers can be believed.
import type { IncomingHttpHeaders, IncomingMessage } from 'node:http';
import { isIP } from 'node:net';
import ipaddr from 'ipaddr.js';

/** Any site can make a browser open a WebSocket, but none can forge its `Origin`. */
export function isOwnOrigin({ origin, host, ...headers }: IncomingHttpHeaders): boolean {
  // Only browsers send one, and only their users need this protection.
  if (origin === undefined) return true;
  if (!URL.canParse(origin)) return false;
  const { protocol, host: claimed } = new URL(origin);
  const [forwarded] = String(headers['x-forwarded-host'] ?? '').split(',');
  return [host, forwarded].some((own) => {
    const url = `${protocol}//${own}`;
    return own && URL.canParse(url) && new URL(url).host === claimed;
  });
}

/** Where a reverse proxy can be: on this computer, or on a private network. */
const PROXY_RANGES = ['loopback', 'private', 'uniqueLocal'];

/** What the limits count by: an IPv4 address, or the IPv6 network that one household has. */
export function addressOf(peer: string, headers: IncomingHttpHeaders): string {
  // Only the last hop was written by the proxy. The client can make up the ones before.
  const hop = String(headers['x-forwarded-for']).replace(/.*,/, '').trim();
  const proxied = isIP(hop) && PROXY_RANGES.includes(parse(peer).range());
  const address = parse(proxied ? hop : peer);
  if (address.kind() === 'ipv4') return address.toString();
  return `${address.toNormalizedString().split(':', 4).join(':')}::/64`;
}

/** Drops the zone, since ipaddr.js refuses an interface named like `br-lan`. */
function parse(address: string): ipaddr.IPv4 | ipaddr.IPv6 {
  return ipaddr.process(address.replace(/%.*/, ''));
}

export function isFromThisComputer({ socket, headers }: IncomingMessage): boolean {
  const peer = socket.remoteAddress;
  return peer === socket.localAddress && headers['x-forwarded-for'] === undefined;
}
