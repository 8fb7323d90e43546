// A server at which one board size is newer than the release.
import { expect, test } from 'vitest';
import { Guest, playOn } from '../../../test/tables/guest.ts';
import { startTables } from '../../../test/tables/server.ts';
import { loadGame } from '../../games/catalog.ts';

Object.assign(await loadGame('connect4'), { protocol: ({ size }) => (size === '5x5' ? 2 : 1) });

test('an older page finishes a game with a newer one at a table that it understands', async () => {
  const { url } = await startTables();
  const guests = [new Guest(url, { protocol: 2 }), new Guest(url, { protocol: 1 })];
  const code = await guests[0].open('connect4', { size: '4x4' });
  for (const guest of guests) await guest.join(code);
  await playOn(guests);
  expect(guests[1].last.ending).toBeDefined();
});

test('at any other it is told to update, takes no seat and is sent nothing', async () => {
  const { url } = await startTables();
  const [host, older] = [new Guest(url, { protocol: 2 }), new Guest(url, { protocol: 1 })];
  const options = { size: '5x5' };
  const code = await host.open('connect4', options);
  await host.join(code);
  const requests = [
    { kind: 'join', code, name: '' },
    { kind: 'open', game: 'connect4', options, level: 'easy', name: '' },
  ];
  for (const request of requests) {
    const text = { en: expect.stringContaining('to update') };
    expect(await older.ask(request)).toMatchObject({ reason: 'outdated', text });
  }
  expect(older.heard).toEqual([]);
  expect((await new Guest(url, { protocol: 2 }).join(code)).company.you).toBe(1);
});

test.each([0, 1.5, 3, '1'])('protocol %j is refused on connecting', async (protocol) => {
  const { url } = await startTables();
  expect(await new Guest(url, { protocol }).refusal()).toBe('protocol');
});
