import type { Server } from 'node:http';
import { expect, test } from 'vitest';
import { addressOf, isOwnOrigin } from './client-address.ts';
import { networkUrl } from './routes.ts';

test.each([
  { origin: 'http://192.168.1.5:8427', host: '192.168.1.5:8427', own: true },
  { origin: 'https://tapis.example', host: 'Tapis.example:443', own: true },
  { origin: 'https://tapis.example', host: 'app:8427', forwarded: 'tapis.example', own: true },
  { origin: 'http://localhost:3000', host: 'localhost:8427', own: false },
  { origin: 'https://tapis.example.org', host: 'tapis.example', own: false },
  { origin: 'null', host: 'tapis.example', own: false },
])('$origin at $host is our own: $own', ({ origin, host, forwarded, own }) => {
  expect(isOwnOrigin({ origin, host, 'x-forwarded-host': forwarded })).toBe(own);
});

test.each([
  { peer: '::ffff:192.0.2.1', address: '192.0.2.1' },
  { peer: '192.0.2.1', forwarded: '192.0.2.9', address: '192.0.2.1' },
  { peer: '127.0.0.1', forwarded: '192.0.2.8, 192.0.2.9', address: '192.0.2.9' },
  { peer: '::ffff:10.0.0.2', forwarded: '192.0.2.9', address: '192.0.2.9' },
  { peer: '127.0.0.1', forwarded: 'nonsense', address: '127.0.0.1' },
  { peer: '127.0.0.1', forwarded: '12', address: '127.0.0.1' },
  { peer: '172.31.0.1', forwarded: '::ffff:192.0.2.9', address: '192.0.2.9' },
  { peer: '172.32.0.1', forwarded: '192.0.2.9', address: '172.32.0.1' },
  { peer: 'fd00::1', forwarded: '192.0.2.9', address: '192.0.2.9' },
  { peer: 'fe80::1%br-lan', forwarded: '192.0.2.9', address: 'fe80:0:0:0::/64' },
  { peer: '2001:db8::7', address: '2001:db8:0:0::/64' },
  { peer: '::1', forwarded: '2001:0DB8:1:2:3:4:5:6', address: '2001:db8:1:2::/64' },
])('$peer for $forwarded counts as $address', ({ peer, forwarded, address }) => {
  expect(addressOf(peer, { 'x-forwarded-for': forwarded })).toBe(address);
});

test('friends are sent to the home network, if the server listens there', () => {
  const at = (address: string) => [{ address, family: 'IPv4', internal: address === '127.0.0.1' }];
  const interfaces = () => ({
    lo: at('127.0.0.1'),
    docker: at('172.17.0.1'),
    wifi: at('192.168.1.5'),
  });
  const boundTo = (address: string) => ({ address: () => ({ address, port: 8427 }) }) as Server;
  expect(networkUrl(boundTo('0.0.0.0'), interfaces as never)).toBe('http://192.168.1.5:8427/');
  expect(networkUrl(boundTo('127.0.0.1'), interfaces as never)).toBeUndefined();
});
