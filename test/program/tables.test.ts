import { type ChildProcess, spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { appendFileSync, mkdirSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { Guest, playOn, seatGuests, toMove } from '../tables/guest.ts';
import { TOKENS, writeLongGame } from '../tables/long-game.ts';
import { copyOldLogs, crash, noRedis, printed, startRedis } from '../tables/redis.ts';
import { expectHealth, STORES } from '../tables/server.ts';
import { BIN, environment, scratchFolder, tapis } from './run.ts';

const ONE_ROUND = { rounds: 1 };

const WEB = [BIN, 'web', '--port', '0', '--no-open'];

function startWeb(home: string, ...args: string[]) {
  return started(spawn(process.execPath, [...WEB, ...args], { env: environment(home) }));
}

async function started(child: ChildProcess) {
  onTestFinished(() => crash(child));
  const logged: string[] = [];
  child.stderr.on('data', (chunk) => logged.push(String(chunk)));
  return { child, logged, url: await printed(child, /http:\/\/127\.0\.0\.1:\d+\//) };
}

function comeBack(guest: Guest, url: string, code: string): Promise<Guest> {
  return new Guest(url, { token: guest.token }).join(code);
}

/** Kills the server at the instant when it acknowledges a move, and gives that move. */
async function crashOnAcknowledgement(guests: Guest[], server: ChildProcess): Promise<string> {
  const mover = await toMove(guests);
  const [move] = mover.last.moves;
  expect(await mover.play()).toBe('ok');
  await crash(server);
  return move;
}

test('on SQLite, kill -9 loses no acknowledged move', async () => {
  const home = scratchFolder();
  let server = await startWeb(home);
  let { code, guests } = await seatGuests(Array(4).fill(server.url), 'jass', ONE_ROUND);
  const acknowledged: string[] = [];
  for (let kills = 0; kills < 2; kills++) {
    acknowledged.push(...(await playOn(guests, 7)));
    acknowledged.push(await crashOnAcknowledgement(guests, server.child));
    server = await startWeb(home);
    guests = await Promise.all(guests.map((guest) => comeBack(guest, server.url, code)));
    expect(guests.map(({ company }) => company.you)).toEqual([0, 1, 2, 3]);
    expect(guests[0].moves).toEqual(acknowledged);
  }
  acknowledged.push(...(await playOn(guests)));
  expect(guests[0].moves).toEqual(acknowledged);
  expect(guests[0].last.ending).toBeDefined();
});

test.for(STORES)('on %s, an import that is killed half way loses nothing', async (store) => {
  const home = scratchFolder();
  const folder = join(home, 'tapis/tables');
  mkdirSync(folder, { recursive: true });
  const write = () => writeLongGame(folder, 'jass', { rounds: 500 }, 2000);
  const tables = await Promise.all(Array.from({ length: 8 }, write));
  const redis = store === 'Redis' ? await startRedis() : undefined;
  if (redis) await copyOldLogs(folder, redis.url);
  const args = redis ? ['--redis', redis.url] : [];

  const doomed = spawn(process.execPath, [...WEB, ...args], { env: environment(home) });
  await once(doomed.stderr, 'data');
  await crash(doomed);
  const { url } = await startWeb(home, ...args);
  for (const { code, states } of tables) {
    const { position, company } = await new Guest(url, { token: TOKENS[2] }).join(code);
    expect([position, company.you]).toEqual([states.length - 1, 2]);
  }
});

/** The arguments of `unshare` that run a command with a disk of 2 MB on a folder. */
function onSmallDisk(folder: string, ...command: string[]): string[] {
  const script = 'mount -t tmpfs -o size=2m tmpfs "$0" && exec "$@"';
  return ['--map-root-user', '--mount', 'sh', '-c', script, folder, ...command];
}

const cannotMount = spawnSync('unshare', onSmallDisk(scratchFolder(), 'true')).status !== 0;
if (cannotMount) console.warn('Skipped the test on a full disk: `unshare` cannot mount here.');

test.skipIf(cannotMount)('a full disk refuses a move for good, and fails health', async () => {
  const home = scratchFolder();
  const { url, child, logged } = await started(
    spawn('unshare', onSmallDisk(home, process.execPath, ...WEB), { env: environment(home) }),
  );
  const { code, guests } = await seatGuests([url, url], 'connect4');
  const played = await playOn(guests, 2);
  const ballast = `/proc/${child.pid}/root${home}/ballast`;
  expect(() => appendFileSync(ballast, Buffer.alloc(3e6))).toThrow('ENOSPC');
  expect(await guests[0].play('7')).toBe('unavailable');
  await expectHealth(url, 503);
  rmSync(ballast);
  await expectHealth(url, 200);
  played.push(...(await playOn(guests, 2)));
  expect((await new Guest(url).join(code)).moves).toEqual(played);
  expect(logged.join('')).toMatch(/"unhealthy".*disk is full/);
});

test('SIGTERM stops a server with players and bots at a table, with status 0', async () => {
  const { child, url, logged } = await startWeb(scratchFolder());
  const [host] = (await seatGuests([url], 'connect4')).guests;
  await host.ask({ kind: 'bots' });
  await playOn([host], 1);
  await host.play();
  child.kill('SIGTERM');
  const [exit, reason] = await Promise.all([once(child, 'close'), host.closed()]);
  expect(exit).toEqual([0, null]);
  // After this reason alone, a page would not reconnect.
  expect(reason).not.toBe('io server disconnect');
  expect(logged.join('')).not.toContain('failure');
});

test.skipIf(noRedis)('on Redis, kill -9 of one of two processes loses no move', async () => {
  const { url } = await startRedis();
  const start = () => startWeb(scratchFolder(), '--redis', url);
  const [doomed, survivor] = await Promise.all([start(), start()]);
  const urls = [doomed.url, survivor.url, doomed.url, survivor.url];
  const { code, guests } = await seatGuests(urls, 'jass', ONE_ROUND);
  const acknowledged = await playOn(guests, 9);
  while (guests.indexOf(await toMove(guests)) % 2) acknowledged.push(...(await playOn(guests, 1)));
  acknowledged.push(await crashOnAcknowledgement(guests, doomed.child));
  for (const seat of [0, 2]) guests[seat] = await comeBack(guests[seat], survivor.url, code);
  acknowledged.push(...(await playOn(guests)));
  for (const guest of guests) expect(guest.moves).toEqual(acknowledged);
  expect(guests[0].last.ending).toBeDefined();
});

test.skipIf(noRedis)('while Redis is down moves are refused, and then play resumes', async () => {
  const redis = await startRedis();
  const start = () => startWeb(scratchFolder(), '--redis', redis.url);
  const servers = await Promise.all([start(), start()]);
  const urls = servers.map(({ url }) => url);
  const { guests } = await seatGuests(urls, 'connect4');
  const acknowledged = await playOn(guests, 4);

  await redis.crash();
  // A move that is sent before the server has noticed is in doubt, and waits for Redis.
  for (const url of urls) await expectHealth(url, 503);
  expect(await guests[0].ask({ kind: 'move', position: 4, move: '8' })).toMatchObject({
    reason: 'unavailable',
    text: { en: expect.stringContaining('cannot store moves') },
  });

  await redis.start();
  for (const url of urls) await expectHealth(url, 200);
  acknowledged.push(...(await playOn(guests, 4)));
  for (const guest of guests) expect(guest.moves).toEqual(acknowledged);

  await redis.crash();
  servers[0].child.kill('SIGTERM');
  expect(await once(servers[0].child, 'close')).toEqual([0, null]);
  expect(servers[0].logged.join('')).toContain('"event":"redis-up"');
});

test.skipIf(noRedis)('a Redis that is not there is named, without its password', async () => {
  const redis = await startRedis();
  await redis.crash();
  const url = redis.url.replace('//', '//user:hunter2@');
  const { status, stderr } = tapis(['web', '--port', '0', '--no-open', '--redis', url]);
  expect(status).toBe(2);
  expect(stderr).toContain(`cannot use Redis at ${new URL(url).host}`);
  expect(stderr).not.toContain('hunter2');
});

test.each([
  ['--redis 6379', '--redis needs a URL'],
  ['--public-url tapis.test', '--public-url needs an address that starts with https://'],
  ['--trust-proxy 10.0.0.1,caddy', 'not "caddy"'],
  ['--trust-proxy 10.0.0.0/33', 'not "10.0.0.0/33"'],
])('%s is refused', (option, says) => {
  const { status, stderr } = tapis(`web --port 0 --no-open ${option}`);
  expect([status, stderr]).toEqual([2, expect.stringContaining(says)]);
});

test('invitations carry the public URL, however it was typed', async () => {
  const { url } = await startWeb(scratchFolder(), '--public-url', 'HTTPS://Tapis.test/club#/jass');
  const info = await (await fetch(`${url}server.json`)).json();
  expect(info).toEqual({ tables: true, url: 'https://tapis.test/club/', reach: 'anyone' });
});
