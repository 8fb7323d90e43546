import { createHash } from 'node:crypto';
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { Guest, playOn, seatGuests, toMove } from '../../../test/tables/guest.ts';
import { noRedis, startRedis } from '../../../test/tables/redis.ts';
import { startTables, tablesFolder } from '../../../test/tables/server.ts';
import { statesOf } from '../../core/match.ts';
import { fromRecord } from '../../core/record.ts';
import { loadGame } from '../../games/catalog.ts';

const presences = (guest: Guest): string =>
  String(guest.company?.seats.map((seat) => seat?.presence ?? 'free'));

test.each([
  { name: 'jass', options: { rounds: 2 }, seats: 4 },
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
  const deals = record.moves.filter((_, index) => game.turn(states[index]) === 'chance');
  const seals = deals.map((deal, index) =>
    createHash('sha256').update(`${salts[index]} ${deal}`).digest('hex'),
  );
  for (const [index, guest] of everyone.entries()) {
    const seat = index < table.seats ? index : undefined;
    const { seen } = guest;
    expect(guest.company.you).toBe(seat);
    expect(seen.flatMap(({ seal }) => seal ?? [])).toEqual(seals);
    for (const [count, state] of states.entries()) {
      guest.seen = seen.slice(0, count + 1);
      expect(guest.view).toEqual(game.view(state, seat));
    }
    const beforeTheEnd = JSON.stringify([guest.heard.slice(0, -1), logged]);
    for (const secret of [...deals, ...salts, ...everyone.map(({ token }) => token)]) {
      expect(beforeTheEnd).not.toContain(secret);
    }
  }
  expect(String(logged)).not.toContain(code);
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

test('the log of version 1 that the manual shows still opens', async () => {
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
