// Checks of host names, origins and proxies.
import type { IncomingHttpHeaders } from 'node:http';
import { BlockList, isIP } from 'node:net';
import { hostname as computerName, networkInterfaces } from 'node:os';
import ipaddr from 'ipaddr.js';
import type { Reach } from './tables/messages.ts';

/** These domains are not in the public DNS, so no other site can point them at this computer. */
const LOCAL_DOMAINS = ['.local', '.lan', '.home.arpa', '.internal'];

/** Parses a `Host` header, which has no scheme of its own. */
export function hostUrl(host: string | undefined, protocol = 'http:'): URL | undefined {
  const url = `${protocol}//${host ?? ''}`;
  return URL.canParse(url) ? new URL(url) : undefined;
}

/** Drops the brackets and the zone, since ipaddr.js refuses an interface named like `br-lan`. */
function parseIp(written: string): ipaddr.IPv4 | ipaddr.IPv6 | undefined {
  const address = written.replace(/^\[|]$|%.*/g, '');
  return isIP(address) ? ipaddr.process(address) : undefined;
}

/** Who can reach a host name or an IP address. */
export function reachOf(hostname: string): Reach {
  const range = parseIp(hostname)?.range();
  if (range === 'loopback' || range === 'unspecified') return 'computer';
  if (range) return range === 'unicast' ? 'anyone' : 'network';
  if (/(^|\.)localhost$/.test(hostname)) return 'computer';
  const local = !hostname.includes('.') || LOCAL_DOMAINS.some((it) => hostname.endsWith(it));
  return local ? 'network' : 'anyone';
}

function ownAddresses(interfaces = networkInterfaces): string[] {
  return Object.values(interfaces()).flatMap((list = []) => list.map(({ address }) => address));
}

/**
 * Whether a `Host` header names this computer, or is one of `otherNames`. Any other name may belong
 * to a site that has pointed it at this computer (DNS rebinding).
 */
export function isOwnHost(host: string | undefined, otherNames: readonly string[]): boolean {
  const name = hostUrl(host)?.hostname;
  if (!name) return false;
  if (reachOf(name) === 'computer') return true;
  if (otherNames.some((other) => other.toLowerCase() === name)) return true;
  const address = parseIp(name)?.toString();
  if (address) return ownAddresses().some((own) => parseIp(own)?.toString() === address);
  const fullName = computerName().toLowerCase();
  const [shortName] = fullName.split('.');
  return name === fullName || ['', ...LOCAL_DOMAINS].some((domain) => name === shortName + domain);
}

/** Any site can make a browser open a WebSocket, but none can forge its `Origin`. */
export function isOwnOrigin({ origin, host }: IncomingHttpHeaders, publicUrl?: string): boolean {
  // Only browsers send an origin, and only their users need this protection.
  if (origin === undefined) return true;
  if (!URL.canParse(origin)) return false;
  const ownUrls = [hostUrl(host, new URL(origin).protocol), publicUrl ? new URL(publicUrl) : null];
  return ownUrls.some((url) => url?.origin === origin);
}

/** Home routers mostly use 192.168, while containers and VPNs use the other private ranges. */
const LIKELIEST_FIRST = ['192.168.', '10.', ''];

/** The address at which other devices most likely reach this computer. */
export function networkAddress(interfaces = networkInterfaces): string | undefined {
  const usable = ownAddresses(interfaces).filter(
    (address) => isIP(address) === 4 && reachOf(address) !== 'computer',
  );
  return LIKELIEST_FIRST.flatMap((start) => usable.filter((it) => it.startsWith(start)))[0];
}

/** The peers whose `X-Forwarded-For` is trusted: loopback, and the given addresses or ranges. */
export function trustedProxies(ranges: readonly string[] = []): BlockList {
  const proxies = new BlockList();
  for (const range of ['127.0.0.0/8', '::1', ...ranges]) {
    const [address = '', bits] = range.split('/');
    const family = isIP(address) === 6 ? 'ipv6' : 'ipv4';
    if (bits) proxies.addSubnet(address, Number(bits), family);
    else proxies.addAddress(address, family);
  }
  return proxies;
}

/** The key for rate limits: an IPv4 address, or the IPv6 /64 network that one household has. */
export function clientAddress(
  peer: string,
  headers: IncomingHttpHeaders,
  proxies: BlockList,
): string {
  const hops = String(headers['x-forwarded-for'] ?? '').split(',');
  let address = parseIp(peer);
  // Each trusted proxy vouches for the hop before it. The client can make up any earlier ones.
  while (address && proxies.check(address.toString(), address.kind())) {
    const hop = parseIp(hops.pop()?.trim() ?? '');
    if (!hop) break;
    address = hop;
  }
  if (address?.kind() !== 'ipv6') return String(address);
  return `${address.toNormalizedString().split(':', 4).join(':')}::/64`;
}
