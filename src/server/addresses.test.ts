import { hostname } from 'node:os';
import { expect, test } from 'vitest';
import {
  clientAddress,
  isOwnHost,
  isOwnOrigin,
  networkAddress,
  reachOf,
  trustedProxies,
} from './addresses.ts';

test.each([
  { host: '127.0.0.1:8427', own: true },
  { host: 'LOCALHOST', own: true },
  { host: '[::1]:8427', own: true },
  { host: `${hostname().split('.')[0]}.local:8427`, own: true },
  { host: 'Tapis.example:443', own: true },
  { host: 'localhost.example', own: false },
  { host: '127.0.0.1.example', own: false },
  { host: `${hostname()}.example`, own: false },
  { host: '198.51.100.7', own: false },
  { host: 'not a host', own: false },
  { host: undefined, own: false },
])('the host $host is our own: $own', ({ host, own }) => {
  expect(isOwnHost(host, ['tapis.example'])).toBe(own);
});

test.each([
  { reach: 'computer', names: ['localhost', '127.0.0.1', '[::1]'] },
  { reach: 'network', names: ['192.168.1.5', '100.64.0.1', '[fd00::1]', 'nas', 'nas.local'] },
  { reach: 'anyone', names: ['tapis.example.org', '[2a00::1]'] },
])('$names reach $reach', ({ reach, names }) => {
  for (const name of names) expect(reachOf(name)).toBe(reach);
});

test.each([
  { origin: 'http://192.168.1.5:8427', host: '192.168.1.5:8427', own: true },
  { origin: 'https://tapis.example', host: 'Tapis.example:443', own: true },
  { origin: 'https://club.example', host: '127.0.0.1:8427', own: true },
  { origin: 'http://localhost:3000', host: 'localhost:8427', own: false },
  { origin: 'https://tapis.example.org', host: 'tapis.example', own: false },
  { origin: 'null', host: 'tapis.example', own: false },
])('$origin at $host is our own: $own', ({ origin, host, own }) => {
  expect(isOwnOrigin({ origin, host }, 'https://club.example/tapis/')).toBe(own);
});

test.each([
  { peer: '::ffff:192.0.2.1', address: '192.0.2.1' },
  { peer: '192.0.2.1', forwarded: '192.0.2.9', address: '192.0.2.1' },
  { peer: '127.0.0.1', forwarded: '192.0.2.8, 192.0.2.9', address: '192.0.2.9' },
  { peer: '::ffff:10.0.0.2', forwarded: '192.0.2.9', address: '192.0.2.9' },
  { peer: '127.0.0.1', forwarded: 'nonsense', address: '127.0.0.1' },
  { peer: '127.0.0.1', forwarded: '12', address: '127.0.0.1' },
  { peer: '172.31.0.1', forwarded: '::ffff:192.0.2.9', address: '192.0.2.9' },
  { peer: '192.168.1.7', forwarded: '192.0.2.9', address: '192.168.1.7' },
  { peer: '10.0.0.3', forwarded: '192.0.2.9', address: '10.0.0.3' },
  { peer: '127.0.0.1', forwarded: '192.0.2.8, 192.0.2.9, 10.0.0.2', address: '192.0.2.9' },
  { peer: 'fd00::1', forwarded: '192.0.2.9', address: 'fd00:0:0:0::/64' },
  { peer: 'fe80::1%br-lan', forwarded: '192.0.2.9', address: 'fe80:0:0:0::/64' },
  { peer: '2001:db8::7', address: '2001:db8:0:0::/64' },
  { peer: '::1', forwarded: '2001:0DB8:1:2:3:4:5:6', address: '2001:db8:1:2::/64' },
])('$peer for $forwarded counts as $address', ({ peer, forwarded, address }) => {
  const proxies = trustedProxies(['10.0.0.2', '172.16.0.0/12']);
  expect(clientAddress(peer, { 'x-forwarded-for': forwarded }, proxies)).toBe(address);
});

test('friends are sent to the home network', () => {
  const interfaces = () => ({
    lo: [{ address: '127.0.0.1' }],
    docker: [{ address: '172.17.0.1' }],
    wifi: [{ address: 'fe80::1' }, { address: '192.168.1.5' }],
  });
  expect(networkAddress(interfaces as never)).toBe('192.168.1.5');
});
