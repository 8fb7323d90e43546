import { once } from 'node:events';
import { createServer } from 'node:http';
import { connect } from 'node:net';
import { expect, onTestFinished, test } from 'vitest';
import { InputError } from '../core/errors.ts';
import { LOOPBACK, listen, stop, urlOf } from './listen.ts';

test('a taken port is named, with the way out', async () => {
  const first = createServer();
  const { port } = new URL(await listen(first, { port: 0, host: LOOPBACK }));
  onTestFinished(() => stop(first));
  const second = listen(createServer(), { port: Number(port), host: LOOPBACK });
  await expect(second).rejects.toThrow(InputError);
  await expect(second).rejects.toThrow(
    `port ${port} is already in use; choose another with --port`,
  );
});

test('an empty host is refused, not taken for every interface', async () => {
  const attempt = listen(createServer(), { port: 0, host: '' });
  await expect(attempt).rejects.toThrow('"" is not an address of this computer');
});

test.each(['EADDRNOTAVAIL', 'ENOTFOUND'])('%s blames the host', async (code) => {
  const server = createServer();
  // The system's answer is played here, so that no test asks a name server.
  server.listen = () => {
    queueMicrotask(() => server.emit('error', Object.assign(new Error(code), { code })));
    return server;
  };
  const attempt = listen(server, { port: 0, host: 'elsewhere' });
  await expect(attempt).rejects.toThrow('"elsewhere" is not an address of this computer');
});

test.each([
  { host: '127.0.0.1', url: 'http://127.0.0.1:8427/' },
  { host: '::1', url: 'http://[::1]:8427/' },
  { host: '0.0.0.0', url: 'http://127.0.0.1:8427/' },
])('$host is opened at $url', ({ host, url }) => {
  expect(urlOf({ host, port: 8427 })).toBe(url);
});

test('stopping does not wait for an open connection', async () => {
  const server = createServer();
  const { port } = new URL(await listen(server, { port: 0, host: LOOPBACK }));
  const client = connect(Number(port), LOOPBACK);
  await once(server, 'connection');
  await Promise.all([stop(server), once(client, 'close')]);
  expect(server.listening).toBe(false);
});
