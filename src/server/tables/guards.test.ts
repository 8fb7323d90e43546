import { readdirSync, readFileSync, rmSync, utimesSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import fc from 'fast-check';
import { expect, onTestFinished, test } from 'vitest';
import { Guest, playOn, seatGuests, toMove } from '../../../test/tables/guest.ts';
import { TOKENS, writeLongGame } from '../../../test/tables/long-game.ts';
import { startTables, tablesFolder } from '../../../test/tables/server.ts';
import { LIMITS } from './limits.ts';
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
  const stored = (): string => readFileSync(join(folder, `${code}.jsonl`), 'utf8');
  const before = stored();

  const move = { kind: 'move', position: 1, move: '4' };
  const refusals: [Guest, unknown, string][] = [
    [host, move, 'not-your-turn'],
    [host, { ...move, seat: 1 }, 'malformed'],
    [watcher, move, 'not-seated'],
    [watcher, { kind: 'sit', seat: 1 }, 'not-seated'],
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
  expect(stored()).toBe(before);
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

test('messages are limited by connection, and arrivals by address', async () => {
  const rates = { messagesPerSecond: 0, messageBurst: 2, arrivalsPerSecond: 0, arrivalBurst: 3 };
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

test('a log cannot grow for ever', async () => {
  const { url } = await startTables({ entriesPerTable: 4 });
  const { guests } = await seatGuests([url, url], 'connect4');
  await playOn(guests, 2);
  expect(await guests[0].play()).toBe('too-long');
});

test('a connection that asks and never reads is closed', async () => {
  const folder = tablesFolder();
  const { code } = await writeLongGame(folder, 'jass', { rounds: 500 }, 1100);
  const { url } = await startTables({ backlogBytes: 100_000, arrivalBurst: 1000 }, { folder });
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
  const from = (origin: string) => new Guest(url, { headers: { origin } }).refusal();
  expect(await from(new URL(url).origin)).toBe('not refused');
  expect(await from('https://example.com')).toBe('websocket error');
  expect(await new Guest(url, { protocol: PROTOCOL + 1 }).refusal()).toBe('protocol');
  expect(await new Guest(url, { token: 'secret' }).refusal()).toBe('malformed');
});

test('an idle table is deleted, and whoever is still at it is told', async () => {
  const folder = tablesFolder();
  const { url } = await startTables({ heartbeat: 10 }, { folder });
  const [idle, busy] = [await seatGuests([url], 'jass'), await seatGuests([url], 'jass')];
  utimesSync(join(folder, `${idle.code}.jsonl`), 0, (Date.now() - LIMITS.idleTime) / 1000 - 1);
  await idle.guests[0].closed();
  expect(await new Guest(url).tries({ kind: 'join', code: idle.code, name: '' })).toBe('no-table');
  expect(readdirSync(folder)).toEqual([`${busy.code}.jsonl`]);
});

test('a log of a newer version is refused by name and left as it is', async () => {
  const folder = tablesFolder();
  const { url, logged } = await startTables({}, { folder });
  const code = await new Guest(url).open('jass');
  const path = join(folder, `${code}.jsonl`);
  const newer = readFileSync(path, 'utf8').replace('"version":2', '"version":3');
  writeFileSync(path, newer);
  expect(await new Guest(url).tries({ kind: 'join', code, name: '' })).toBe('unavailable');
  expect(logged.at(-1)).toContain('version 3, newer');
  expect(readFileSync(path, 'utf8')).toBe(newer);
});

test('the health route follows the store', async () => {
  const folder = join(tablesFolder(), 'tables');
  const { url } = await startTables({}, { folder });
  expect(await (await fetch(`${url}health`)).json()).toEqual({ status: 'ok' });
  expect(await (await fetch(url)).text()).toBe('the app');
  rmSync(folder, { recursive: true });
  writeFileSync(folder, 'a file in its place');
  expect((await fetch(`${url}health`)).status).toBe(503);
  expect(await new Guest(url).tries(OPEN)).toBe('unavailable');
});
