// What the server says, and what becomes of a move, when a real Redis fails it.
import { once } from 'node:events';
import { setTimeout as sleep } from 'node:timers/promises';
import { createServer as createTlsServer } from 'node:tls';
import { describe, expect, onTestFinished, test } from 'vitest';
import { Guest, playOn, seatGuests } from '../../../test/tables/guest.ts';
import { noRedis, startRedis, startRelay } from '../../../test/tables/redis.ts';
import { expectHealth, startTables } from '../../../test/tables/server.ts';

async function storedMoves(url: string, code: string): Promise<string[]> {
  return (await new Guest(url).join(code)).moves;
}

test('a Redis behind TLS is sent its server name', async () => {
  const names: string[] = [];
  const server = createTlsServer({
    SNICallback(name, refuse) {
      names.push(name);
      refuse(new Error('this server has no certificate'));
    },
  });
  await once(server.listen(0, 'localhost'), 'listening');
  onTestFinished(() => void server.close());
  const redis = `rediss://localhost:${server.address().port}`;
  await expect(startTables({}, { redis })).rejects.toThrow('cannot use Redis at localhost');
  expect(names).toContain('localhost');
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
  });

  test('a Redis without an append-only file is refused, and the remedy works', async () => {
    const redis = await startRedis();
    redis.command('CONFIG SET appendonly no');
    const { message } = await startTables({}, { redis: redis.url }).catch((error) => error);
    expect(redis.command(/"redis-cli (.*?)"/.exec(message)[1])).toContain('OK');
    await expectHealth((await startTables({}, { redis: redis.url })).url, 200);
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

  test('a channel lost later fails health, and nobody who is there counts as overdue', async () => {
    const redis = await startRedis();
    const { url, urls, logged, guests } = await tableOn(redis.url, { heartbeat: 50, absence: 300 });
    redis.command('ACL SETUSER default resetchannels');
    await expectHealth(url, 503);
    expect(await guests[0].play('7')).toBe('ok');
    await sleep(1000);
    expect(String(logged)).toContain('NOPERM');
    expect(await guests[0].tries({ kind: 'standIn', seat: 1 })).toBe('not-now');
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
    expect(replica.command(`LLEN tapis:3:log:${code}`).trim()).toBe(String(2 + played.length));
  });

  test('a log whose end was lost and has grown another is not played on from', async () => {
    const redis = await startRedis();
    const { url, code, guests, played } = await tableOn(redis.url, { heartbeat: 1e9 });
    redis.command(`LSET tapis:3:log:${code} -1 '{"kind":"move","move":"5"}'`);
    const closed = guests[0].closed();
    guests[0].socket.emit('ask', { kind: 'move', position: 2, move: '7' }, () => undefined);
    await closed;
    expect(await storedMoves(url, code)).toEqual([played[0], '5']);
  });
});
