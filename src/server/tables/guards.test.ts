import { once } from 'node:events';
import { rmSync, writeFileSync } from 'node:fs';
import { get } from 'node:http';
import { join } from 'node:path';
import fc from 'fast-check';
import { expect, onTestFinished, test } from 'vitest';
import { sql } from '../../../test/tables/database.ts';
import { Guest, playOn, seatGuests, toMove } from '../../../test/tables/guest.ts';
import { TOKENS, writeLongGame } from '../../../test/tables/long-game.ts';
import { APP, startTables, tablesFolder } from '../../../test/tables/server.ts';
import { DAY, LIMITS } from './limits.ts';
import { PROTOCOL } from './messages.ts';

const OPEN = { kind: 'open', game: 'connect4', options: {}, level: 'easy', name: '' };

test('bad moves change nothing and stop nothing', async () => {
  const folder = tablesFolder();
  const { url, logged } = await startTables({}, { folder });
  const { code, guests } = await seatGuests([url, url], 'connect4');
  const [host, guest] = guests;
  const watcher = await new Guest(url).join(code);
  expect(await Promise.all([host.play('4', 0), host.play('4', 0)])).toEqual(['ok', 'stale']);
  await toMove(guests);
  const stored = () => sql(folder, 'SELECT * FROM entries');
  const before = stored();

  const move = { kind: 'move', position: 1, move: '4' };
  const refusals: [Guest, unknown, string][] = [
    [host, move, 'not-your-turn'],
    [host, { ...move, seat: 1 }, 'malformed'],
    [watcher, move, 'not-seated'],
    [watcher, { kind: 'standIn', seat: 1 }, 'not-seated'],
    [watcher, { kind: 'take', seat: 1, name: '' }, 'seat-taken'],
    [watcher, { kind: 'take', seat: 2, name: '' }, 'malformed'],
    [guest, { kind: 'sit', seat: 0 }, 'malformed'],
    [new Guest(url), move, 'not-seated'],
    [guest, { ...move, position: 0 }, 'stale'],
    [guest, { ...move, position: 2 }, 'stale'],
    [guest, { ...move, position: '1' }, 'malformed'],
    [guest, { ...move, move: '9' }, 'rules'],
    [guest, { ...move, move: 'shuffle' }, 'rules'],
    [guest, { ...move, move: Buffer.from('4') }, 'malformed'],
    [guest, { ...move, move: '4'.padEnd(LIMITS.messageBytes) }, 'too-large'],
    [guest, { kind: 'name', name: 'x'.repeat(41) }, 'long-name'],
    [guest, { kind: 'join', code, name: '' }, 'not-now'],
  ];
  for (const [who, request, reason] of refusals) expect(await who.tries(request)).toBe(reason);
  for (const junk of fc.sample(fc.jsonValue({ maxDepth: 2 }), { seed: 1, numRuns: 100 })) {
    expect(await guest.tries(junk)).toBe('malformed');
  }
  guest.socket.emit('ask').emit('ask', move.move, 'no callback').emit('error', 'x').emit('news', 1);
  expect(await guest.socket.emitWithAck('ask')).toMatchObject({ reason: 'malformed' });

  for (const frame of ['2["ask"', `2["ask","${'x'.repeat(LIMITS.frameBytes)}"]`]) {
    const tab = await new Guest(url, { token: guest.token }).join(code);
    tab.socket.io.engine.send(frame);
    await tab.closed();
  }
  expect(stored()).toEqual(before);
  expect(String(logged)).not.toContain('failure');
  expect(await playOn(guests, 2)).toHaveLength(2);
});

test.each([
  { request: { ...OPEN, game: 'blackjack' }, says: 'this game is for one player' },
  { request: { ...OPEN, game: 'chess' }, says: 'unknown game "chess"' },
  { request: { ...OPEN, options: { size: '99' } }, says: 'impossible size' },
  { request: { ...OPEN, level: 'constructor' }, says: 'level must be' },
  { request: { kind: 'join', code: 'ABCDEFGHJK', name: '' }, says: 'no such table' },
  { request: { kind: 'join', code: '../tables', name: '' }, says: 'no such table' },
])('is refused with "$says"', async ({ request, says }) => {
  const guest = new Guest((await startTables()).url);
  expect(await guest.ask(request)).toMatchObject({ text: { en: expect.stringContaining(says) } });
});

test('tables are limited by address and in all', async () => {
  const { url } = await startTables({ tablesPerAddress: 1, tables: 2 });
  const results = [];
  // What a proxy on this computer would say of its clients.
  for (const client of ['192.0.2.1', '192.0.2.1', '192.0.2.2', '192.0.2.3']) {
    results.push(await new Guest(url, { headers: { 'x-forwarded-for': client } }).tries(OPEN));
  }
  expect(results).toEqual(['ok', 'too-many-tables', 'ok', 'server-full']);
});

test('messages are limited by connection, and replays by address', async () => {
  const rates = { messagesPerSecond: 0, messageBurst: 2, replaysPerSecond: 0, replayBurst: 3 };
  const { url } = await startTables(rates);
  const [one, other] = [new Guest(url), new Guest(url)];
  const results = [];
  for (const guest of [one, one, one, other, other]) results.push(await guest.tries(OPEN));
  expect(results).toEqual(['ok', 'ok', 'too-fast', 'ok', 'too-fast']);
});

test('connections are limited by address and by table, but a player always gets in', async () => {
  const { url } = await startTables({ connectionsPerTable: 2, connectionsPerAddress: 4 });
  const { code, guests } = await seatGuests([url, url], 'connect4');
  expect(await new Guest(url).tries({ kind: 'join', code, name: '' })).toBe('table-full');
  await new Guest(url, { token: guests[0].token }).join(code);
  expect(await new Guest(url).refusal()).toBe('too-many-connections');
});

test('a game takes only so many changes of names, which never stop play or the series', async () => {
  const { url } = await startTables({ changesPerGame: 2 });
  const { code, guests } = await seatGuests([url, url], 'connect4', { size: '4' });
  const rename = (name: string) => guests[0].tries({ kind: 'name', name });
  expect([await rename('A'), await rename('B')]).toEqual(['ok', 'too-long']);
  await new Guest(url, { token: guests[0].token }).join(code, 'C');
  await playOn(guests);
  for (const guest of guests) expect(await guest.tries({ kind: 'again' })).toBe('ok');
  expect(await rename('B')).toBe('ok');
});

test('a connection that asks and never reads is closed', async () => {
  const folder = tablesFolder();
  const { code } = await writeLongGame(folder, 'jass', { rounds: 500 }, 1100);
  const { url } = await startTables({ backlogBytes: 100_000, replayBurst: 1000 }, { folder });
  const player = await new Guest(url, { token: TOKENS[0] }).join(code);
  const deaf = await new Guest(url).join(code);
  await player.until(({ company }) => company.watchers === 1);
  const { ws } = deaf.socket.io.engine.transport;
  ws.pause();
  // It answers pings blindly, or silence alone would end it.
  const pongs = setInterval(() => ws.send('3'), 1000);
  onTestFinished(() => clearInterval(pongs));
  // Far more than the system's own buffers hold.
  for (let count = 0; count < 400; count++) {
    deaf.socket.emit('ask', { kind: 'past', position: 1090, count: 0 }, () => undefined);
  }
  await player.until(({ company }) => company.watchers === 0);
  expect(await player.tries({ kind: 'name', name: 'Anna' })).toBe('ok');
});

test('another site, another protocol and a weak token are turned away', async () => {
  const { url } = await startTables();
  const from = (origin: string) => new Guest(url, { app: APP, headers: { origin } }).refusal();
  expect(await from(new URL(url).origin)).toBe('not refused');
  expect(await from('https://tapis.test')).toBe('websocket error');
  for (const protocol of [1, PROTOCOL + 1]) {
    expect(await new Guest(url, { protocol }).refusal()).toBe('protocol');
  }
  expect(await new Guest(url, { token: 'secret' }).refusal()).toBe('malformed');
});

test('a page of another version of the app is told to update', async () => {
  const { url } = await startTables();
  const headers = { origin: new URL(url).origin };
  for (const app of [undefined, 'index-0000.js']) {
    expect(await new Guest(url, { app, headers }).refusal()).toBe('outdated');
  }
});

test('the server answers only to its own names and to its public one', async () => {
  const publicUrl = 'https://tapis.test/club/';
  const { url } = await startTables({}, undefined, { publicUrl });
  async function answers(host: string, origin = `http://${host}`) {
    const [response] = await once(get(url, { headers: { host } }), 'response');
    const connection = await new Guest(url, { app: APP, headers: { host, origin } }).refusal();
    return [response.resume().statusCode, connection];
  }
  expect(await answers('rebound.test')).toEqual([421, 'websocket error']);
  expect(await answers('localhost:9000')).toEqual([200, 'not refused']);
  expect(await answers('tapis.test', 'https://tapis.test')).toEqual([200, 'not refused']);
  expect(await answers(new URL(url).host, 'https://tapis.test')).toEqual([200, 'not refused']);
});

test.each([
  { publicUrl: undefined, info: { tables: true, reach: 'computer' } },
  {
    publicUrl: 'http://10.0.0.2/',
    info: { tables: true, url: 'http://10.0.0.2/', reach: 'network' },
  },
  {
    publicUrl: 'https://tapis.test/club/',
    info: { tables: true, url: 'https://tapis.test/club/', reach: 'anyone' },
  },
])('with the public URL $publicUrl, invitations reach $info.reach', async ({ publicUrl, info }) => {
  const { url } = await startTables({}, undefined, { publicUrl });
  expect(await (await fetch(`${url}server.json`)).json()).toEqual(info);
});

test('a table is kept for 90 days after a player last came to it', async () => {
  const folder = tablesFolder();
  const first = await startTables({}, { folder });
  const host = new Guest(first.url);
  const codes = [await host.open('jass'), await host.open('jass')];
  const age = (days: number) => sql(folder, `UPDATE tables SET used = used - ${days * DAY}`);
  await first.stop();
  age(89);
  const second = await startTables({}, { folder });
  const back = await new Guest(second.url, { token: host.token }).join(codes[0]);
  await back.ask({ kind: 'name', name: 'Anna' });
  expect(await new Guest(second.url).tries({ kind: 'peek', code: codes[1], from: 0 })).toBe('ok');
  age(2);
  const { url } = await startTables({}, { folder });
  const joining = (code: string) => new Guest(url).tries({ kind: 'join', code, name: '' });
  expect(await Promise.all(codes.map(joining))).toEqual(['ok', 'no-table']);
  expect(sql(folder, 'SELECT DISTINCT code FROM entries')).toEqual([{ code: codes[0] }]);
});

test('a log of a newer version is refused by name and left as it is', async () => {
  const folder = tablesFolder();
  const { url, logged } = await startTables({}, { folder });
  const code = await new Guest(url).open('jass');
  sql(folder, `UPDATE entries SET entry = json_set(entry, '$.version', 4)`);
  const newer = sql(folder, 'SELECT * FROM entries');
  expect(await new Guest(url).tries({ kind: 'join', code, name: '' })).toBe('unavailable');
  expect(logged.at(-1)).toContain('version 4, newer');
  expect(sql(folder, 'SELECT * FROM entries')).toEqual(newer);
});

test('without its store the server serves the app, and tables work once it is there', async () => {
  const folder = join(tablesFolder(), 'tables');
  writeFileSync(folder, 'a file in its place');
  const { url } = await startTables({}, { folder });
  expect(await (await fetch(url)).text()).toContain(APP);
  expect((await fetch(`${url}health`)).status).toBe(503);
  expect(await new Guest(url).tries(OPEN)).toBe('unavailable');
  rmSync(folder);
  expect(await (await fetch(`${url}health`)).json()).toEqual({ status: 'ok' });
  expect(await new Guest(url).tries(OPEN)).toBe('ok');
});
