import { createHash } from 'node:crypto';
import { cpSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { Guest, playOn, seatGuests, toMove } from '../../../test/tables/guest.ts';
import { noRedis, startRedis } from '../../../test/tables/redis.ts';
import { startTables, tablesFolder } from '../../../test/tables/server.ts';
import { withDelta } from '../../core/delta.ts';
import { seesMove } from '../../core/game.ts';
import { statesOf } from '../../core/match.ts';
import { fromRecord } from '../../core/record.ts';
import { loadGame } from '../../games/catalog.ts';

const presences = (guest: Guest): string =>
  String(guest.company?.seats.map((seat) => seat?.presence ?? 'free'));

test.each([
  { name: 'jass', options: { rounds: 2 }, seats: 4 },
  { name: 'jass', options: { rounds: 1, multipliers: '2 1 1 2 3 4' }, seats: 4 },
  { name: 'differenzler', options: { rounds: 2, players: 3 }, seats: 3 },
  { name: 'differenzler', options: { rounds: 1, open: true }, seats: 4 },
  { name: 'connect4', options: { size: '7x6' }, seats: 2 },
  {
    name: 'bataille',
    options: { players: 3, each: 2, battle: 'classic', pickup: 'random' },
    seats: 3,
  },
])('$name: everyone gets their own view, and sealed deals open at the end', async (table) => {
  const { url, logged } = await startTables();
  const { code, guests } = await seatGuests(
    Array(table.seats).fill(url),
    table.name,
    table.options,
  );
  const everyone = [...guests, await new Guest(url).join(code)];
  await playOn(everyone);

  const game = await loadGame(table.name);
  const { record, salts } = guests[0].last.ending;
  const states = statesOf(fromRecord(game, record));
  const sealed = record.moves.filter((_, index) => !seesMove(game, states[index]));
  const seals = sealed.map((move, index) =>
    createHash('sha256').update(`${salts[index]} ${move}`).digest('hex'),
  );
  for (const [index, guest] of everyone.entries()) {
    const seat = index < table.seats ? index : undefined;
    const { seen } = guest;
    expect(guest.company.you).toBe(seat);
    expect(seen.flatMap(({ seal }) => seal ?? [])).toEqual(seals);
    let view: unknown;
    for (const [count, state] of states.entries()) {
      view = withDelta(view, seen[count].delta);
      expect(view).toEqual(game.view(state, seat));
    }
    const shown = record.moves.map((move, at) =>
      seesMove(game, states[at], seat) ? move : undefined,
    );
    expect(seen.slice(1).map(({ move }) => move)).toEqual(shown);
    const beforeTheEnd = JSON.stringify([guest.heard.slice(0, -1), logged]);
    const deals = sealed.filter((move) => move.startsWith('shuffle'));
    for (const secret of [...deals, ...salts, ...everyone.map(({ token }) => token)]) {
      expect(beforeTheEnd).not.toContain(secret);
    }
  }
  expect(String(logged)).not.toContain(code);
});

test('Coiffeur is played to its last row', async () => {
  const { url } = await startTables();
  const { guests } = await seatGuests(Array(4).fill(url), 'coiffeur');
  await playOn(guests);
  const game = await loadGame('coiffeur');
  const { state } = fromRecord(game, guests[0].last.ending.record);
  for (const [seat, { view }] of guests.entries()) expect(view).toEqual(game.view(state, seat));
});

test('a secret move reaches its own seat alone, live, on joining and from the past', async () => {
  const { url } = await startTables();
  const { code, guests } = await seatGuests([url, url, url], 'differenzler', { players: 3 });
  const mover = await toMove(guests);
  expect(await mover.play('predict 143')).toBe('ok');
  await toMove(guests);
  const tokens = [...guests.map(({ token }) => token), undefined];
  const tabs = await Promise.all(tokens.map((token) => new Guest(url, { token }).join(code)));
  for (const guest of [...guests, ...tabs]) {
    await guest.ask({ kind: 'past', position: 0, count: guest.position });
    const own = guest.token === mover.token;
    expect(guest.last).toMatchObject({ seal: mover.last.seal });
    expect(guest.last.move).toBe(own ? 'predict 143' : undefined);
    // The next seat's legal moves name every number.
    const told = JSON.stringify(guest.heard, (key, part) =>
      part?.[0] === 'predict 0' ? key : part,
    );
    expect(/\b143\b/.test(told)).toBe(own);
  }
});

test('the logs of version 2 open whole', async () => {
  const folder = tablesFolder();
  cpSync('test/fixtures/format-2/tables', folder, { recursive: true });
  const { url } = await startTables({}, { folder });
  const tokens = ['5b0c7d1e9a3f4c62b8d05e7f1a2c3b49', 'e41f8a6c20d94b7385c1f0a9d7e6b352'];
  const seat = (code: string) =>
    Promise.all(tokens.map((token) => new Guest(url, { token }).join(code)));

  const [zoe] = await seat('RYMBQZKE6E');
  expect(zoe.company).toMatchObject({
    you: 1,
    host: 1,
    seats: [{}, { wantsRematch: true }, {}, {}],
  });
  expect(zoe.last.ending).toMatchObject({
    outcome: { winners: [0, 2] },
    standIns: [10, 17, 19, 24, 28, 32, 36],
    time: 1798229311514,
  });
  const guests = await seat('39AE8JQ4HN');
  expect(guests[0].seen.filter(({ seal }) => seal)).toHaveLength(5);
  await playOn(guests);
  expect(guests[0].last.ending.record.moves[2]).toBe('predict 73');
});

test('guests change seats until the host gives the free ones to bots', async () => {
  const { url } = await startTables();
  const { guests } = await seatGuests([url, url], 'jass', { rounds: 1 });
  const [host, guest] = guests;
  expect(await guest.play('push')).toBe('not-your-turn');
  expect(await guest.tries({ kind: 'sit', seat: 0 })).toBe('seat-taken');
  expect(await guest.tries({ kind: 'sit', seat: 4 })).toBe('malformed');
  expect(await host.tries({ kind: 'sit', seat: 2 })).toBe('not-now');
  expect(await guest.tries({ kind: 'sit', seat: 2 })).toBe('ok');
  expect(await guest.tries({ kind: 'name', name: ' Zoë\n2 ' })).toBe('ok');
  expect(await guest.tries({ kind: 'bots' })).toBe('not-host');
  expect(await host.tries({ kind: 'bots' })).toBe('ok');
  expect(await playOn(guests)).not.toEqual([]);
  const bot = { kind: 'bot', level: 'random' };
  const zoe = { kind: 'human', name: 'Zoë\ufffd2' };
  expect(host.last.ending.record.players).toEqual([{ kind: 'human' }, bot, zoe, bot]);
});

test('a rematch needs everyone, and lets the next seat start', async () => {
  const { url } = await startTables();
  const { guests } = await seatGuests([url, url], 'connect4', { size: '4' });
  const [host, guest] = guests;
  expect(await toMove(guests)).toBe(host);
  expect(await host.tries({ kind: 'again' })).toBe('not-now');
  await playOn(guests);
  expect(await host.tries({ kind: 'again' })).toBe('ok');
  await guest.until(({ company }) => company.seats[0].wantsRematch);
  expect(guest.last.ending).toBeDefined();
  expect(await guest.tries({ kind: 'again' })).toBe('ok');
  for (const each of guests) await each.until(({ moves }) => moves.length === 0);
  expect([host.company.you, guest.company.you]).toEqual([1, 0]);
  expect(await guest.play('1', 0)).toBe('stale');
  expect(await guest.play('1')).toBe('ok');
});

test('the log that the manual shows opens', async () => {
  const [folder, code] = [tablesFolder(), 'ABCDEFGHJK'];
  const [, log] = /```json\n(.*?)```/s.exec(readFileSync('docs/hosting.md', 'utf8'));
  writeFileSync(join(folder, `${code}.jsonl`), log);
  const { url } = await startTables({}, { folder });
  const host = await new Guest(url, { token: '0123456789abcdef'.repeat(2) }).join(code, 'Anna');
  expect([host.company.you, host.moves[0]]).toEqual([0, '4']);
});

describe('absence', () => {
  test('a short one keeps the seat', async () => {
    const { url } = await startTables();
    const { code, guests } = await seatGuests([url, url], 'connect4');
    await playOn(guests, 3);
    guests[1].socket.close();
    await guests[0].until((host) => presences(host) === 'here,away');
    const back = await new Guest(url, { token: guests[1].token }).join(code);
    expect([back.company.you, back.view]).toEqual([1, guests[0].view]);
    expect(await back.play()).toBe('ok');
  });

  test('a bot stands in during a long one, and gives the seat back', async () => {
    const { url } = await startTables({ absence: 0 });
    const { code, guests } = await seatGuests([url, url], 'connect4');
    const [host, guest] = guests;
    guest.socket.close();
    await host.until(() => presences(host) === 'here,replaced');
    await playOn([host], 1);
    expect(host.moves).toHaveLength(2);
    const back = await new Guest(url, { token: guest.token }).join(code);
    await playOn([host, back], 1);
    expect(await back.play('8')).toBe('ok');
    expect(presences(back)).toBe('here,here');
  });

  test('before the game, a long one frees a seat, but not the host’s', async () => {
    const { url } = await startTables({ absence: 0 });
    const { guests } = await seatGuests([url, url, url], 'jass');
    for (const guest of guests.slice(0, 2)) guest.socket.close();
    await guests[2].until((last) => presences(last) === 'replaced,free,here,free');
  });
});

test.skipIf(noRedis)('two processes serve one table, and only one takes a move', async () => {
  const place = { redis: (await startRedis()).url };
  const [one, other] = [await startTables({}, place), await startTables({}, place)];
  const { code, guests } = await seatGuests([one.url, other.url], 'connect4');
  for (const guest of guests) await guest.until(() => presences(guest) === 'here,here');
  const secondTab = await new Guest(other.url, { token: guests[0].token }).join(code);
  const replies = await Promise.all([guests[0].play('1', 0), secondTab.play('2', 0)]);
  expect(replies.toSorted()).toEqual(['ok', 'stale']);
  await playOn([...guests, secondTab], 3);
  for (const guest of guests) expect(guest.moves).toEqual(secondTab.moves);
  expect(secondTab.moves[0]).toBe(replies[0] === 'ok' ? '1' : '2');
  guests[1].socket.close();
  await guests[0].until((host) => presences(host) === 'here,away');
});
