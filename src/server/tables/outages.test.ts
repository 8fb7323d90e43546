// What the server says, and what becomes of a move, when a real disk or a real Redis fails it.
import { appendFileSync, mkdirSync, readdirSync, renameSync, rmSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { describe, expect, test } from 'vitest';
import { Guest, playOn, seatGuests, toMove } from '../../../test/tables/guest.ts';
import { noRedis, startRedis, startRelay } from '../../../test/tables/redis.ts';
import {
  cannotMount,
  expectHealth,
  smallDisk,
  startTables,
  tablesFolder,
} from '../../../test/tables/server.ts';

const OPEN = { kind: 'open', game: 'connect4', options: {}, level: 'easy', name: '' };

async function storedMoves(url: string, code: string): Promise<string[]> {
  return (await new Guest(url).join(code)).moves;
}

describe.skipIf(cannotMount())('on a full disk', () => {
  async function tableOnSmallDisk() {
    const folder = await smallDisk();
    const server = await startTables({}, { folder });
    const table = await seatGuests([server.url, server.url], 'connect4', { size: '9x9' });
    const ballast = join(folder, 'ballast');
    const fill = () => expect(() => appendFileSync(ballast, Buffer.alloc(1e6))).toThrow('ENOSPC');
    return { ...server, ...table, folder, fill, free: () => rmSync(ballast) };
  }

  test('health fails and says why, and a refused table leaves no file', async () => {
    const { url, logged, code, folder, fill, free } = await tableOnSmallDisk();
    fill();
    await expectHealth(url, 503);
    expect(logged.at(-1)).toMatch(/"unhealthy".*no space left/);
    expect(await new Guest(url).tries(OPEN)).toBe('unavailable');
    expect(readdirSync(folder).filter((name) => !/journal|ballast/.test(name))).toEqual([
      `${code}.jsonl`,
    ]);
    free();
    await expectHealth(url, 200);
    expect(logged.at(-1)).toContain('"healthy"');
    fill();
    await expectHealth(url, 503);
    expect(logged.at(-1)).toContain('"unhealthy"');
  });

  // A file takes room by the page, so its last page can still be written to.
  test.each([
    { room: 'for the line but not for its copy', bytes: 500, replies: 'ok' },
    { room: 'for half the line', bytes: 30, replies: 'unavailable' },
    { room: 'for nothing', bytes: 0, replies: 'unavailable' },
  ])('with room $room, a move is played if and only if it is acknowledged', async (it) => {
    const { url, code, guests, folder, fill, free } = await tableOnSmallDisk();
    const [log, journal] = [join(folder, `${code}.jsonl`), join(folder, 'journal')];
    const pad = (path: string, room: number): void => {
      const { size, blksize } = statSync(path);
      appendFileSync(path, '\n'.repeat(blksize - size - room));
    };
    const played = await playOn(guests, 2);
    pad(log, it.bytes + 200);
    // After a stranger's write, two moves go to the disk without the journal.
    played.push(...(await playOn(guests, 1)));
    if (it.bytes < 100) pad(log, it.bytes);
    else played.push(...(await playOn(guests, 1)));
    pad(journal, 0);
    fill();
    expect(await (await toMove(guests)).play('9')).toBe(it.replies);
    if (it.replies === 'ok') played.push('9');
    free();
    await expectHealth(url, 200);
    expect(await storedMoves(url, code)).toEqual(played);
    played.push(...(await playOn(guests, 2)));
    expect(await storedMoves(url, code)).toEqual(played);
  });
});

test('health fails while one table cannot be written to', async () => {
  const folder = tablesFolder();
  const { url } = await startTables({}, { folder });
  const { code, guests } = await seatGuests([url], 'connect4');
  const log = join(folder, `${code}.jsonl`);
  renameSync(log, `${log}.aside`);
  mkdirSync(log);
  expect(await guests[0].tries({ kind: 'bots' })).toBe('unavailable');
  await expectHealth(url, 503);
  rmSync(log, { recursive: true });
  renameSync(`${log}.aside`, log);
  await expectHealth(url, 200);
  expect(await guests[0].tries({ kind: 'bots' })).toBe('ok');
});

describe.skipIf(noRedis)('on Redis', () => {
  async function tableOn(redis: string, limits = {}) {
    const servers = [await startTables(limits, { redis }), await startTables(limits, { redis })];
    const urls = servers.map(({ url }) => url);
    const table = await seatGuests(urls, 'connect4');
    return { ...servers[0], ...table, urls, played: await playOn(table.guests, 2) };
  }

  test.each([
    { fault: 'CONFIG SET maxmemory 1', cure: 'CONFIG SET maxmemory 0', cause: 'OOM' },
    { fault: 'REPLICAOF 127.0.0.1 SELF', cure: 'REPLICAOF NO ONE', cause: 'READONLY' },
    {
      fault: 'CONFIG SET min-replicas-to-write 1',
      cure: 'CONFIG SET min-replicas-to-write 0',
      cause: 'NOREPLICAS',
    },
  ])('$cause refuses a move for good, and fails health until it is cured', async (it) => {
    const redis = await startRedis();
    const { url, logged, code, guests, played } = await tableOn(redis.url);
    expect(redis.command(it.fault.replace('SELF', String(redis.port)))).toContain('OK');
    expect(await guests[0].play('7')).toBe('unavailable');
    await expectHealth(url, 503);
    expect(String(logged)).toContain(it.cause);
    redis.command(it.cure);
    await expectHealth(url, 200);
    expect(await storedMoves(url, code)).toEqual(played);
    expect(await playOn(guests, 2)).toHaveLength(2);
    expect(redis.command('KEYS *')).not.toContain('probe');
  });

  test('a user without channels is refused at the start, and the remedy works', async () => {
    const redis = await startRedis();
    redis.command('ACL SETUSER anna on >hunter2 ~* +@all');
    const place = { redis: redis.url.replace('//', '//anna:hunter2@') };
    const { message } = await startTables({}, place).catch((error) => error);
    expect(message).not.toContain('hunter2');
    expect(redis.command(/allow it with: (ACL SETUSER anna .*)/.exec(message)[1])).toContain('OK');
    await expectHealth((await startTables({}, place)).url, 200);
  });

  test('a channel lost later fails health, and no bot takes over those who are there', async () => {
    const redis = await startRedis();
    const { url, urls, logged, guests } = await tableOn(redis.url, { heartbeat: 50, absence: 300 });
    redis.command('ACL SETUSER default resetchannels');
    await expectHealth(url, 503);
    expect(await guests[0].play('7')).toBe('ok');
    await sleep(1000);
    expect(String(logged)).toContain('NOPERM');
    expect(guests[0].moves).toHaveLength(3);
    redis.command('ACL SETUSER default allchannels');
    for (const each of urls) await expectHealth(each, 200);
    expect(await playOn(guests, 2)).toHaveLength(2);
  });

  test('a move is not answered while Redis stalls, and is then played once', async () => {
    const redis = await startRedis();
    const { url, code, guests, played } = await tableOn(redis.url);
    const other = (await seatGuests([url, url], 'connect4')).guests[0];
    redis.signal('SIGSTOP');
    const reply = guests[0].play('7');
    await expectHealth(url, 503);
    expect(await other.play('1')).toBe('unavailable');
    expect(await Promise.race([reply, sleep(100, 'no answer')])).toBe('no answer');
    redis.signal('SIGCONT');
    expect(await reply).toBe('ok');
    expect(await storedMoves(url, code)).toEqual([...played, '7']);
    expect(await other.play('2')).toBe('ok');
  });

  test('a move whose acknowledgement from Redis is lost is acknowledged all the same', async () => {
    const relay = await startRelay(await startRedis());
    const { url } = await startTables({ heartbeat: 1e9 }, { redis: relay.url });
    const { code, guests } = await seatGuests([url, url], 'connect4');
    await expectHealth(url, 200);
    relay.loseNextReply = true;
    expect(await guests[0].play('7')).toBe('ok');
    expect([relay.loseNextReply, await storedMoves(url, code)]).toEqual([false, ['7']]);
  });

  test('play resumes by itself after a failover', async () => {
    const [primary, replica] = [await startRedis(), await startRedis()];
    for (const each of [primary, replica]) each.command('CONFIG SET repl-diskless-sync-delay 0');
    replica.command(`REPLICAOF 127.0.0.1 ${primary.port}`);
    const relay = await startRelay(primary);
    const { urls, code, guests, played } = await tableOn(relay.url, { heartbeat: 200 });
    const patience = { timeout: 60_000 };
    await expect.poll(() => primary.command('FAILOVER'), patience).toContain('OK');
    await expect.poll(() => primary.command('INFO'), patience).toMatch(/role:slave.*no-failover/s);
    relay.target = replica;
    for (const url of urls) await expectHealth(url, 200);
    played.push(...(await playOn(guests, 4)));
    expect(replica.command(`LLEN tapis:log:${code}`).trim()).toBe(String(2 + played.length));
  });

  test('a log whose end was lost and has grown another is not played on from', async () => {
    const redis = await startRedis();
    const { url, code, guests, played } = await tableOn(redis.url, { heartbeat: 1e9 });
    redis.command(`LSET tapis:log:${code} -1 '{"kind":"move","move":"5"}'`);
    const closed = guests[0].closed();
    guests[0].socket.emit('ask', { kind: 'move', position: 2, move: '7' }, () => undefined);
    await closed;
    expect(await storedMoves(url, code)).toEqual([played[0], '5']);
  });
});
