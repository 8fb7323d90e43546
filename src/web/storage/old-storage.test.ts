// This comes first, since it replaces modules that the others import.
import './testing.ts';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { openFile } from '../history/open-file.ts';
import { notices } from '../shell/notices.ts';
import { exportAll } from './backup.ts';
import { gameInProgress } from './current.ts';
import { transact } from './database.ts';
import { deleteStored } from './delete.ts';
import { GameWriter } from './game-writer.ts';
import { readGame } from './games.ts';
import { deviceStore } from './local.ts';
import {
  chips,
  contents,
  failWrites,
  fixture,
  games,
  newBrowser,
  oldStorage,
  open,
  plain,
  saved,
  slates,
  start,
} from './testing.ts';

describe('what the releases stored', () => {
  const EVERYTHING = Object.assign(
    {},
    ...['format-1', 'slate-1', 'browser-format-2', 'browser-progress-1'].map(oldStorage),
    { 'tapis:blackjack-trainer': fixture('trainer-1/blackjack-trainer.json') },
  );

  test('is imported whole, and the old keys stay', async () => {
    await newBrowser(EVERYTHING);
    expect(await games()).toHaveLength(7);
    for (const [name, json] of Object.entries(EVERYTHING)) {
      const key = name.replace('tapis:', '');
      if (/^(moves|settings|bankroll|tail)/.test(key)) continue;
      if (!key.startsWith('game:')) expect(deviceStore.read(key)).toBe(json);
      else if (JSON.parse(json).version === 1) {
        expect(plain(await readGame(key.slice(5)))).toEqual(JSON.parse(json));
      }
    }
    const { entries } = JSON.parse(fixture('browser-format-2/backup.json'));
    const inPieces = JSON.parse(entries['game:my3gwmgf-w9nikk']);
    expect(plain(await readGame(inPieces.id))).toEqual(inPieces);
    expect(await chips()).toBe(1000 + 10 * 500);
    expect(gameInProgress('bataille')).toBeDefined();
    expect({ ...window.localStorage }).toEqual(EVERYTHING);
    expect(notices.value).toEqual([]);
  });

  test('is imported once, and again only where an old tab has changed it', async () => {
    const old = (id, columns) => ({ [`tapis:game:${id}`]: JSON.stringify(saved(id, columns)) });
    await newBrowser({ ...old('a', '1'), ...old('b', '1'), ...old('c', '1'), 'tapis:x': 'old' });
    await deviceStore.write('x', 'new');
    await new GameWriter('b', (await readGame('b')).revision).write(saved('b', '12'), 0);
    await deleteStored(['c'], []);
    Object.assign(window.localStorage, old('a', '13'), old('b', '14'));
    await start();
    const lines = (await games()).map(({ id, record }) => id[0] + record.moves.join(''));
    expect(lines.sort()).toEqual(['a13', 'b12', 'b14']);
    expect(deviceStore.read('x')).toBe('new');
    expect(window.localStorage).not.toHaveProperty(['tapis:game:c']);
  });

  test.each([0, 3, 250, 530])('survives an import that is cut off at write %i', async (allowed) => {
    await newBrowser(EVERYTHING);
    const whole = await contents();
    const failure = failWrites(allowed);
    await newBrowser(EVERYTHING);
    expect(await contents()).toEqual({ games: [], values: {}, chips: undefined });
    failure.mockRestore();
    await start();
    expect(await contents()).toEqual(whole);
  });

  test('includes what only a tab had: later moves, an untouched deal and chips', async () => {
    const local = { 'tapis:game:a': JSON.stringify(saved('a', '1')) };
    await newBrowser(local, {
      'tapis:current:connect4': JSON.stringify(saved('a', '123')),
      'tapis:current:jass': JSON.stringify(saved('untouched', '')),
      'tapis:pending:bankroll': '{"version":1,"chips":70}',
    });
    expect(await games()).toEqual([saved('a', '123')]);
    expect(await readGame('untouched')).toMatchObject({ draft: 1 });
    expect(await chips()).toBe(70);
  });

  test('takes a tail only with its own bankroll', async () => {
    const stored = oldStorage('browser-progress-1');
    await newBrowser({ ...stored, 'tapis:bankroll': '{"version":1,"chips":70}' });
    expect(await chips()).toBe(70);
    await newBrowser({ ...stored, 'tapis:tail:bankroll': '{"ov' });
    expect(await chips()).toBe(JSON.parse(stored['tapis:bankroll']).chips);
    expect(deviceStore.read('damaged:tail:bankroll')).toBe('{"ov');
  });

  test('is read or kept as damaged, whatever is cut out of it, and so is its export', () => {
    const stored = { ...oldStorage('browser-format-2'), ...oldStorage('slate-1') };
    const keys = fc.constantFrom(...Object.keys(stored));
    const property = fc.asyncProperty(keys, fc.nat(), fc.nat(20), async (key, from, length) => {
      const at = from % stored[key].length;
      await newBrowser({
        ...stored,
        [key]: stored[key].slice(0, at) + stored[key].slice(at + length),
      });
      const damaged = deviceStore.keys().filter((it) => /^damaged:(game|document)/.test(it));
      expect((await games()).length + slates().length + damaged.length).toBe(4);
      const [before, file] = [await contents(), await exportAll()];
      await newBrowser();
      const { refused } = await openFile(file);
      expect((await games()).length + refused.size).toBe(before.games.length);
      expect((await contents()).values).toEqual(before.values);
    });
    return fc.assert(property, { seed: 19, numRuns: 30 });
  });
});

test('the database of version 1 and its export both open, with the same contents', async () => {
  const stores = Object.entries(JSON.parse(fixture('browser-database-1/database.json')));
  await transact('readwrite', async (transaction) => {
    for (const [name, rows] of stores) {
      const store = transaction.objectStore(name);
      for (const { key, value } of rows) await store.put(value, store.keyPath ? undefined : key);
    }
  });
  await start();
  const stored = await contents();
  expect([stored.games.length, slates().length, stored.chips]).toEqual([7, 3, 1035]);
  expect(gameInProgress('blackjack').tally).toEqual({ won: 5, drawn: 1, lost: 2 });
  await newBrowser();
  await open(fixture('browser-database-1/export.jsonl'));
  expect(await contents()).toEqual(stored);
});
