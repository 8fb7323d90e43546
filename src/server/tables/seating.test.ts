import { describe, expect, test } from 'vitest';
import { Guest, playOn, seatGuests, toMove } from '../../../test/tables/guest.ts';
import { startTables } from '../../../test/tables/server.ts';

const SMALL = { size: '4' };

async function fourAtJass(url: string, protocol?: number): Promise<Guest[]> {
  const guests = Array.from({ length: 4 }, () => new Guest(url, { protocol }));
  const code = await guests[0].open('jass', { rounds: 1 });
  for (const guest of guests) await guest.join(code);
  return guests;
}

describe('a game of teams', () => {
  test('waits for its host, and anyone can swap seats until then', async () => {
    const guests = await fourAtJass((await startTables()).url);
    const [host, second, , last] = guests;
    expect(last.story.start).toBeUndefined();
    expect(await last.tries({ kind: 'swap', seat: 4 })).toBe('malformed');
    expect(await last.tries({ kind: 'swap', seat: 2 })).toBe('ok');
    expect(await host.tries({ kind: 'swap', seat: 1 })).toBe('ok');
    await second.until(({ company }) => company.you === 0 && company.host === 1);
    expect(await second.tries({ kind: 'bots' })).toBe('not-host');
    expect(await host.tries({ kind: 'bots' })).toBe('ok');
    await toMove(guests);
    expect(guests.map(({ view }) => view.seat)).toEqual([1, 0, 3, 2]);
    expect(await host.tries({ kind: 'swap', seat: 0 })).toBe('not-now');
  });

  test('starts by itself for a host of protocol 1', async () => {
    const guests = await fourAtJass((await startTables()).url, 1);
    expect(await playOn(guests, 2)).toHaveLength(2);
  });
});

describe('a rematch', () => {
  async function guestLeavesAtTheEnd(protocol?: number) {
    const { url } = await startTables({ absence: 0 });
    const [host, guest] = [new Guest(url, { protocol }), new Guest(url)];
    const code = await host.open('connect4', SMALL);
    for (const each of [host, guest]) await each.join(code);
    await playOn([host, guest]);
    const leave = (): Promise<void> => {
      guest.socket.close();
      return host.until(({ company }) => company.seats[1].presence === 'replaced');
    };
    return { url, code, host, guest, leave };
  }

  test('waits for someone who is away, however long', async () => {
    const { url, code, host, guest, leave } = await guestLeavesAtTheEnd();
    await leave();
    expect(await host.tries({ kind: 'again' })).toBe('ok');
    const back = await new Guest(url, { token: guest.token }).join(code);
    expect([back.story.position, back.company.you]).toEqual([0, 1]);
    await back.ask({ kind: 'again' });
    await host.until(({ story }) => story.position > 0);
  });

  test('starts without them on request, but never without someone who is there', async () => {
    const { host, leave } = await guestLeavesAtTheEnd();
    await host.ask({ kind: 'again' });
    expect(await host.tries({ kind: 'rematch' })).toBe('not-now');
    await leave();
    expect(await host.tries({ kind: 'rematch' })).toBe('ok');
    expect(host.company.you).toBe(1);
    expect(await host.tries({ kind: 'rematch' })).toBe('not-now');
  });

  test('does not keep a page of protocol 1 waiting, which could not make that request', async () => {
    const { host, leave } = await guestLeavesAtTheEnd(1);
    await leave();
    await host.ask({ kind: 'again' });
    await host.until(({ story }) => story.position > 0);
  });
});

test('whoever was away finds each game that they sat in, with the stand-in’s moves', async () => {
  const { url } = await startTables({ absence: 0 });
  const { code, guests } = await seatGuests([url, url], 'connect4', SMALL);
  const [host, guest] = guests;
  await playOn(guests, 2);
  guest.socket.close();
  const endings = [];
  for (const game of [1, 2]) {
    await playOn([host]);
    endings.push(host.last.ending);
    await host.ask({ kind: 'again' });
    if (game === 1) expect(await host.tries({ kind: 'rematch' })).toBe('ok');
  }

  const peek = async (from: number, token?: string) =>
    (await new Guest(url, { token }).ask({ kind: 'peek', code, from })).summary;
  const [first, second] = endings.map(({ record }) => record.moves.length);
  expect(await peek(0, guest.token)).toMatchObject({
    you: 0,
    wantRematch: [1],
    finished: { position: 0, seat: 1, ending: endings[0] },
  });
  expect((await peek(first, guest.token)).finished).toEqual({
    position: first,
    seat: 0,
    ending: endings[1],
  });
  expect((await peek(first + second, guest.token)).finished).toBeUndefined();
  expect((await peek(0)).finished).toBeUndefined();
  const odd = [...Array(first).keys()].filter((index) => index % 2 === 1);
  expect(endings[0].standIns).toEqual(odd.slice(1));
  expect(endings[0].time).toBeLessThanOrEqual(endings[1].time);
  expect(host.company.seats[0].presence).not.toBe('here');
});

test('a look from outside says whose turn it is, and takes no seat', async () => {
  const { url } = await startTables();
  const { code, guests } = await seatGuests([url], 'connect4');
  const peek = async (token?: string) =>
    (await new Guest(url, { token }).ask({ kind: 'peek', code, from: 0 })).summary;
  const players = [{ kind: 'human' }, null];
  expect(await peek()).toEqual({ game: 'connect4', players, turn: 'waiting', wantRematch: [] });
  await guests[0].ask({ kind: 'bots' });
  expect(await peek(guests[0].token)).toMatchObject({ you: 0, turn: 0 });
});
