// A table as a group's standing place, on one process and on two.
import { describe, expect, test } from 'vitest';
import { Guest, playOn, seatGuests, toMove } from '../../../test/tables/guest.ts';
import { STORES, startProcesses } from '../../../test/tables/server.ts';
import { fromRecord } from '../../core/record.ts';
import { loadGame } from '../../games/catalog.ts';

const SMALL = { size: '4' };
const KEY = 'f'.repeat(32);

async function leaves(guest: Guest, witness: Guest): Promise<void> {
  const seat = guest.company.you;
  guest.socket.close();
  await witness.until(({ company }) => company.seats[seat]?.presence === 'away');
}

const namesAt = ({ company }: Guest) => company.seats.map((seat) => seat?.player.name);

describe.for(STORES)('on %s', (store) => {
  async function table(people: number, game: string, options: object, limits = {}) {
    const urls = await startProcesses(store, limits);
    const { code, guests } = await seatGuests(urls.slice(0, people), game, options);
    const allHere = (guest: Guest) => guest.presences.match(/here/g).length === people;
    for (const guest of guests) await guest.until(allHere);
    const comeBack = ({ token }: Guest) => new Guest(urls[1], { token }).join(code);
    const peek = async (from: number, token?: string) =>
      (await new Guest(urls[1], { token }).ask({ kind: 'peek', code, from })).summary;
    return { url: urls[1], code, guests, comeBack, peek };
  }

  test('a game of teams waits for its host, and anyone can swap seats until then', async () => {
    const { url, code, guests } = await table(3, 'jass', { rounds: 1 });
    guests.push(await new Guest(url).join(code));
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

  test('the host’s rights pass on while the host is away', async () => {
    const { guests, comeBack } = await table(2, 'jass', { rounds: 1 });
    const [host, guest] = guests;
    await leaves(host, guest);
    expect(guest.company.host).toBe(1);
    expect(await guest.tries({ kind: 'free', seat: 0 })).toBe('not-now');
    expect(await guest.tries({ kind: 'bots' })).toBe('ok');
    expect((await comeBack(host)).company).toMatchObject({ you: 0, host: 0 });
  });

  test('a seat is freed only by its owner, or by the host after a wait', async () => {
    const { guests } = await table(3, 'jass', {}, { absence: 0 });
    const [host, second, third] = guests;
    expect(await host.tries({ kind: 'free', seat: 1 })).toBe('not-now');
    await leaves(second, host);
    expect(await third.tries({ kind: 'free', seat: 1 })).toBe('not-host');
    expect(await host.tries({ kind: 'free', seat: 1 })).toBe('ok');
    expect(await host.tries({ kind: 'free', seat: 0 })).toBe('ok');
    expect(host.presences).toBe('free,free,here,free');
    expect(host.company).toMatchObject({ host: 2, watchers: 1 });
  });

  test('two people never have the same name', async () => {
    const { url, code, guests, comeBack } = await table(1, 'jass', {});
    await guests[0].ask({ kind: 'name', name: 'Zoé' });
    const second = await new Guest(url).join(code, 'zoe');
    await new Guest(url).join(code, 'Zoé');
    await second.ask({ kind: 'name', name: 'zoe' });
    expect(namesAt(await comeBack(second))).toEqual(['Zoé', 'zoe 2', 'Zoé 3', undefined]);
  });

  test('a game waits for someone who is away, until the others choose a bot', async () => {
    const { guests, comeBack } = await table(2, 'connect4', {}, { absence: 0 });
    const [host, guest] = guests;
    expect(await host.tries({ kind: 'standIn', seat: 1 })).toBe('not-now');
    await leaves(guest, host);
    expect(await host.play('1')).toBe('ok');
    expect(host.company.seats[1]).toMatchObject({ presence: 'away', overdue: true });

    expect(await host.tries({ kind: 'standIn', seat: 1 })).toBe('ok');
    await host.until(({ moves }) => moves.length === 2);
    expect(host.presences).toBe('here,replaced');
    const back = await comeBack(guest);
    expect(back.company.seats[1]).toMatchObject({ presence: 'here', standInMoves: 1 });
    await playOn([host, back]);
    expect(back.last.ending.standIns).toEqual([1]);
  });

  test('the others must wait before they choose a bot, longer for someone who is there', async () => {
    const patient = await table(2, 'connect4', {});
    await leaves(patient.guests[1], patient.guests[0]);
    expect(await patient.guests[0].tries({ kind: 'standIn', seat: 1 })).toBe('not-now');

    const [host, guest] = (await table(2, 'connect4', {}, { inactivity: 0 })).guests;
    expect(await host.tries({ kind: 'standIn', seat: 1 })).toBe('not-now');
    expect(await guest.tries({ kind: 'standIn', seat: 0 })).toBe('ok');
  });

  test('a bot that a player asks for stays until they take the seat back', async () => {
    const { guests, comeBack } = await table(2, 'connect4', {});
    const [host, guest] = guests;
    expect(await guest.tries({ kind: 'standIn', seat: 1 })).toBe('ok');
    await host.play('1');
    await host.until(({ moves }) => moves.length === 2);
    const back = await comeBack(guest);
    expect(back.presences).toBe('here,replaced');
    expect(await back.tries({ kind: 'resume' })).toBe('ok');
    await playOn([host, back], 2);
    expect(back.company.seats[1]).toMatchObject({ presence: 'here', standInMoves: 1 });
  });

  test('bots play on to the next person after everyone has left', async () => {
    const { guests, peek } = await table(1, 'connect4', {}, { botPause: 100 });
    const [host] = guests;
    await host.ask({ kind: 'bots' });
    await host.play('1');
    host.socket.close();
    await expect.poll(async () => (await peek(0)).turn, { timeout: 60_000 }).toBe(0);
  });

  test('a latecomer takes a bot’s seat, and sees that hand only from then on', async () => {
    const { url, code, guests } = await table(1, 'jass', { rounds: 1 });
    await guests[0].ask({ kind: 'bots' });
    await playOn(guests, 2);
    const late = await new Guest(url).join(code);
    expect(late.view.seat).toBeUndefined();
    expect(await late.tries({ kind: 'take', seat: 2, name: 'Cleo' })).toBe('ok');
    expect(await late.tries({ kind: 'take', seat: 1, name: 'Cleo' })).toBe('already-seated');
    expect(late.view.seat).toBe(2);
    await playOn([...guests, late]);
    const { record, standIns } = late.last.ending;
    const jass = await loadGame('jass');
    expect(late.view).toEqual(jass.view(fromRecord(jass, record).state, 2));
    expect(record.players[2]).toEqual({ kind: 'human', name: 'Cleo' });
    expect(standIns.length).toBeGreaterThan(0);
  });

  test('a key moves a seat to another device, once', async () => {
    const { url, code, guests } = await table(2, 'connect4', SMALL);
    const [host, guest] = guests;
    await host.ask({ kind: 'name', name: 'Anna' });
    await playOn(guests);
    for (const each of guests) await each.ask({ kind: 'again' });
    const withKey = (who: Guest, key = KEY) => who.tries({ kind: 'join', code, name: '', key });
    expect(await withKey(new Guest(url))).toBe('bad-key');
    expect(await host.tries({ kind: 'handOver', key: KEY })).toBe('ok');
    expect(await withKey(new Guest(url, { token: guest.token }))).toBe('already-seated');
    const phone = new Guest(url);
    expect(await withKey(phone)).toBe('ok');
    expect(phone.company).toMatchObject({ you: 1, host: 1 });
    expect(phone.company.scores[0]).toEqual({ name: 'Anna', seat: 1, won: 1, played: 1 });
    await host.until(({ company }) => company.you === undefined);
    expect(await withKey(new Guest(url, { token: phone.token }))).toBe('ok');
    expect(await withKey(new Guest(url))).toBe('bad-key');
    expect(JSON.stringify(guest.heard)).not.toContain(KEY);
  });

  test('a seat takes the name of the device that it moves to, if that has one', async () => {
    const { url, code, guests } = await table(2, 'connect4', SMALL);
    await guests[0].ask({ kind: 'handOver', key: KEY });
    const tablet = new Guest(url);
    await tablet.ask({ kind: 'join', code, name: 'Cleo', key: KEY });
    expect(tablet.company.seats[0].player.name).toBe('Cleo');
  });

  test('a key expires', async () => {
    const { url, code, guests } = await table(2, 'connect4', SMALL, { handOverTime: 0 });
    await guests[0].ask({ kind: 'handOver', key: KEY });
    expect(await new Guest(url).tries({ kind: 'join', code, name: '', key: KEY })).toBe('bad-key');
  });

  test('a rematch starts without someone only on request, and never if they are there', async () => {
    const { guests } = await table(2, 'connect4', SMALL);
    const [host, guest] = guests;
    await playOn(guests);
    await host.ask({ kind: 'again' });
    expect(await host.tries({ kind: 'rematch' })).toBe('not-now');
    await leaves(guest, host);
    expect(host.story.position).toBe(0);
    expect(await host.tries({ kind: 'rematch' })).toBe('ok');
    expect([host.company.you, host.last.turn, host.presences]).toEqual([1, 0, 'away,here']);
    expect(await host.tries({ kind: 'rematch' })).toBe('not-now');
  });

  test('between games the host changes the game, and the score runs on', async () => {
    const { guests, peek } = await table(2, 'connect4', SMALL);
    const [host, guest] = guests;
    const jass = { kind: 'setup', game: 'jass', options: { rounds: 1 }, level: 'random' };
    expect(await host.tries(jass)).toBe('not-now');
    await playOn(guests);
    const first = host.last.ending;
    expect(await guest.tries(jass)).toBe('not-host');
    expect(await host.tries({ ...jass, game: 'blackjack', options: {} })).toBe('one-seat');
    expect(await host.tries(jass)).toBe('ok');
    expect(await guest.tries({ kind: 'swap', seat: 2 })).toBe('ok');
    await host.ask({ kind: 'bots' });
    await playOn(guests);
    const won = Number(host.last.ending.outcome.winners.includes(0));
    await host.until(({ company }) => company.scores[0].played === 2);
    expect(host.company.scores).toMatchObject([
      { seat: 0, won: 1 + won, played: 2 },
      { seat: 2, won, played: 2 },
    ]);

    // Whoever was away finds each game that they sat in.
    const second = first.record.moves.length;
    expect((await peek(0, guest.token)).finished).toEqual({ position: 0, seat: 1, ending: first });
    expect((await peek(second, guest.token)).finished).toMatchObject({ position: second, seat: 2 });
    expect((await peek(host.position, guest.token)).finished).toBeUndefined();
    expect((await peek(0)).finished).toBeUndefined();
  });

  test('a table keeps only its latest finished games, and all of the score', async () => {
    const { guests, peek } = await table(2, 'connect4', SMALL, { earlierEntries: 25 });
    const starts = [];
    for (let games = 0; games < 3; games++) {
      starts.push(guests[0].position);
      await playOn(guests);
      for (const each of guests) await each.ask({ kind: 'again' });
      for (const each of guests) await each.until(({ moves }) => moves.length === 0);
    }
    const oldest = async () => (await peek(0, guests[0].token)).finished.position;
    await expect.poll(oldest, { timeout: 60_000 }).toBe(starts[2]);
    expect(guests[0].company.scores).toMatchObject([{ played: 3 }, { played: 3 }]);
    expect(await playOn(guests, 2)).toHaveLength(2);
  });

  test('a game with fewer seats gives them to those who are there', async () => {
    const { guests } = await table(3, 'jass', {});
    const [host, second, third] = guests;
    await leaves(second, host);
    await host.ask({ kind: 'setup', game: 'connect4', options: {}, level: 'easy' });
    await third.until(({ story }) => story.game === 'connect4');
    expect([host.company.you, third.company.you, third.story.start]).toEqual([0, 1, undefined]);
  });

  test('a look from outside says whose turn it is, and takes no seat', async () => {
    const { guests, peek } = await table(1, 'connect4', {});
    const players = [{ kind: 'human' }, null];
    expect(await peek(0)).toEqual({ game: 'connect4', players, turn: 'waiting', wantRematch: [] });
    await guests[0].ask({ kind: 'bots' });
    expect(await peek(0, guests[0].token)).toMatchObject({ you: 0, turn: 0 });
  });
});
