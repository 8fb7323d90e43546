import { createHash } from 'node:crypto';
import { expect, test } from 'vitest';
import { Guest, playOn, seatGuests, toMove } from '../../../test/tables/guest.ts';
import { noRedis, startRedis } from '../../../test/tables/redis.ts';
import { startTables } from '../../../test/tables/server.ts';
import { withDelta } from '../../core/delta.ts';
import { seesMove } from '../../core/game.ts';
import { statesOf } from '../../core/match.ts';
import { fromRecord } from '../../core/record.ts';
import { loadGame } from '../../games/catalog.ts';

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
    const beforeTheEnd = JSON.stringify([guest.heard.filter(({ ending }) => !ending), logged]);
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

test('the host gives the free seats to bots', async () => {
  const { url } = await startTables();
  const { guests } = await seatGuests([url, url], 'jass', { rounds: 1 });
  const [host, guest] = guests;
  expect(await guest.play('push')).toBe('not-your-turn');
  expect(await guest.tries({ kind: 'swap', seat: 2 })).toBe('ok');
  expect(await guest.tries({ kind: 'name', name: ' Zoë\n2 ' })).toBe('ok');
  expect(await guest.tries({ kind: 'bots' })).toBe('not-host');
  expect(await host.tries({ kind: 'bots' })).toBe('ok');
  expect(await playOn(guests)).not.toEqual([]);
  const bot = { kind: 'bot', level: 'random' };
  const zoe = { kind: 'human', name: 'Zoë\ufffd2' };
  expect(host.last.ending).toMatchObject({
    record: { players: [{ kind: 'human' }, bot, zoe, bot] },
    standIns: [],
  });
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

test.skipIf(noRedis)('two processes serve one table, and only one takes a move', async () => {
  const place = { redis: (await startRedis()).url };
  const [one, other] = [await startTables({}, place), await startTables({}, place)];
  const { code, guests } = await seatGuests([one.url, other.url], 'connect4');
  for (const guest of guests) await guest.until(() => guest.presences === 'here,here');
  const secondTab = await new Guest(other.url, { token: guests[0].token }).join(code);
  const replies = await Promise.all([guests[0].play('1', 0), secondTab.play('2', 0)]);
  expect(replies.toSorted()).toEqual(['ok', 'stale']);
  await playOn([...guests, secondTab], 3);
  for (const guest of guests) expect(guest.moves).toEqual(secondTab.moves);
  expect(secondTab.moves[0]).toBe(replies[0] === 'ok' ? '1' : '2');
  guests[1].socket.close();
  await guests[0].until((host) => host.presences === 'here,away');
});
