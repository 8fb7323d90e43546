import { once } from 'node:events';
import { mkdir, mkdtemp, rm, writeFile } from 'node:fs/promises';
import { type IncomingMessage, type RequestOptions, request, type Server } from 'node:http';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { text } from 'node:stream/consumers';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { LOOPBACK, listen, stop } from './listen.ts';
import { createWebServer } from './web-server.ts';

const FILES = {
  'app/index.html': 'home',
  'app/sw.js': 'worker',
  'app/.hidden': 'private',
  'app/assets/main-1a2b.js': 'plain',
  'app/assets/main-1a2b.js.br': 'brotli',
  'app/assets/main-1a2b.js.gz': 'gzipped',
  'app/assets/solver-3c4d.wasm': 'kernel',
  'app/assets/old-5e6f.js': 'old',
  'app-notes.txt': 'private',
};
const SCRIPT = '/assets/main-1a2b.js';

let root: string;
let server: Server;
let url: string;

beforeAll(async () => {
  root = await mkdtemp(join(tmpdir(), 'tapis-'));
  for (const [name, content] of Object.entries(FILES)) {
    await mkdir(dirname(join(root, name)), { recursive: true });
    await writeFile(join(root, name), content);
  }
  server = createWebServer(join(root, 'app'));
  url = await listen(server, { port: 0, host: LOOPBACK });
});

afterAll(async () => {
  await stop(server);
  await rm(root, { recursive: true });
});

type Answer = Pick<IncomingMessage, 'statusCode' | 'headers'> & { readonly body: string };

/** Unlike `fetch`, this sends the path as written and leaves the body encoded. */
async function ask(path: string, options: RequestOptions = {}): Promise<Answer> {
  const [response] = await once(request(url, { path, ...options }).end(), 'response');
  return { statusCode: response.statusCode, headers: response.headers, body: await text(response) };
}

test.each(['/', '/index.html', '/?seed=1'])('%s is the first page', async (path) => {
  expect(await ask(path)).toMatchObject({ statusCode: 200, body: 'home' });
});

test.each([
  { accepted: 'gzip, deflate, br', encoding: 'br', body: 'brotli' },
  { accepted: 'gzip', encoding: 'gzip', body: 'gzipped' },
  { accepted: 'br;q=0, gzip;q=0.5', encoding: 'gzip', body: 'gzipped' },
  { accepted: 'identity', encoding: undefined, body: 'plain' },
])('a client that accepts $accepted gets the $body file', async ({ accepted, encoding, body }) => {
  const answer = await ask(SCRIPT, { headers: { 'Accept-Encoding': accepted } });
  expect(answer.body).toBe(body);
  expect(answer.headers['content-encoding']).toBe(encoding);
  expect(answer.headers).toMatchObject({
    'content-type': 'text/javascript',
    vary: 'Accept-Encoding',
  });
});

test.each([
  { path: '/', lifetime: 'no-cache' },
  { path: '/sw.js', lifetime: 'no-cache' },
  { path: SCRIPT, lifetime: 'public, max-age=31536000, immutable' },
  { path: '/assets/missing.js', lifetime: 'no-store' },
])('$path is cached as $lifetime', async ({ path, lifetime }) => {
  expect((await ask(path)).headers['cache-control']).toBe(lifetime);
});

test('an unchanged page is not sent again', async () => {
  const { etag } = (await ask('/')).headers;
  const again = await ask('/', { headers: { 'If-None-Match': etag } });
  expect(again).toMatchObject({ statusCode: 304, body: '' });
});

test.each(['/', SCRIPT, '/missing'])('%s is isolated and under a strict policy', async (path) => {
  const { headers } = await ask(path);
  expect(headers).toMatchObject({
    'cross-origin-opener-policy': 'same-origin',
    'cross-origin-embedder-policy': 'require-corp',
    'x-content-type-options': 'nosniff',
  });
  expect(headers['content-security-policy']).toContain("default-src 'none'");
  expect(headers['content-security-policy']).not.toMatch(/'unsafe-|\*|data:|https?:/);
});

test('WebAssembly has the type that streaming compilation needs', async () => {
  expect((await ask('/assets/solver-3c4d.wasm')).headers['content-type']).toBe('application/wasm');
});

test.each([
  '/../app-notes.txt',
  '/assets/../../app-notes.txt',
  '/%2e%2e/app-notes.txt',
  '/..\\app-notes.txt',
  '/.hidden',
  '/assets/',
  '/%',
  '/index.html%00',
])('%s is not found', async (path) => {
  expect(await ask(path)).toMatchObject({ statusCode: 404, body: 'Not found\n' });
});

test('files can only be read', async () => {
  expect(await ask('/', { method: 'HEAD' })).toMatchObject({ statusCode: 200, body: '' });
  const posted = await ask('/', { method: 'POST' });
  expect(posted).toMatchObject({ statusCode: 405, headers: { allow: 'GET, HEAD' } });
});

test('a backward range gets the whole file', async () => {
  const answer = await ask(SCRIPT, { headers: { Range: 'bytes=3-1' } });
  expect(answer).toMatchObject({ statusCode: 200, body: 'plain' });
});

test('a file that an update removed is simply not found', async () => {
  await rm(join(root, 'app/assets/old-5e6f.js'));
  expect((await ask('/assets/old-5e6f.js')).statusCode).toBe(404);
});

test('a folder without the app says how to build it', () => {
  expect(() => createWebServer(root)).toThrow('npm run build');
});
