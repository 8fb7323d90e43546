// Where a request comes from, as far as its headers can be believed.
import type { IncomingHttpHeaders, IncomingMessage } from 'node:http';
import { BlockList, isIP } from 'node:net';

/** Any site can make a browser open a WebSocket, but none can forge its `Origin`. */
export function isOwnOrigin({ origin, host, ...headers }: IncomingHttpHeaders): boolean {
  // Only browsers send one, and only their visitors need this protection.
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
const NEARBY = new BlockList();
NEARBY.addSubnet('127.0.0.0', 8);
NEARBY.addSubnet('10.0.0.0', 8);
NEARBY.addSubnet('172.16.0.0', 12);
NEARBY.addSubnet('192.168.0.0', 16);
NEARBY.addSubnet('::1', 128, 'ipv6');
NEARBY.addSubnet('fc00::', 7, 'ipv6');

/** What the limits count by: an IPv4 address, or the IPv6 network that one household has. */
export function addressOf(peer: string, headers: IncomingHttpHeaders): string {
  // Only the last hop was written by the proxy. The client can make up the ones before.
  const hop =
    String(headers['x-forwarded-for'] ?? '')
      .split(',')
      .at(-1)
      ?.trim() ?? '';
  const proxied = isIP(hop) && NEARBY.check(peer, isIP(peer) === 6 ? 'ipv6' : 'ipv4');
  const address = (proxied ? hop : peer).replace(/^::ffff:(?=\d+\.)/i, '');
  return isIP(address) === 6 ? networkOf(address) : address;
}

export function isFromThisComputer({ socket, headers }: IncomingMessage): boolean {
  const peer = socket.remoteAddress;
  return peer === socket.localAddress && headers['x-forwarded-for'] === undefined;
}

function networkOf(address: string): string {
  const [head = [], tail = []] = address.split('::').map((part) => part.split(':').filter(Boolean));
  const zeros = Array.from({ length: 8 - head.length - tail.length }, () => '0');
  const groups = [...head, ...zeros, ...tail].slice(0, 4);
  return `${groups.map((group) => Number.parseInt(group, 16).toString(16)).join(':')}::/64`;
}
