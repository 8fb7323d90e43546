import { statSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, onTestFinished, test } from 'vitest';
import { placeFor, STORES, tablesFolder } from '../../../../test/tables/server.ts';
import { newCode } from '../secrets.ts';
import { openStore, type Place } from '../service.ts';
import type { Store } from './store.ts';

const CODE = newCode();

async function storeAt(place: Place): Promise<Store> {
  const store = await openStore(place, () => undefined);
  onTestFinished(() => store.close());
  return store;
}

describe.for(STORES)('a store on %s', (kind) => {
  /** Two stores on the same data, as two processes have. */
  async function twoStores(): Promise<[Store, Store]> {
    const place = await placeFor(kind);
    const stores: [Store, Store] = [await storeAt(place), await storeAt(place)];
    expect(await stores[0].create(CODE, '0', 2)).toBe(true);
    return stores;
  }

  test('gives back what was appended, from any index', async () => {
    const [one, other] = await twoStores();
    const entry = JSON.stringify({ name: 'Zoë\n"🂡"' });
    expect(await one.append(CODE, 1, entry, '0')).toBe(true);
    expect(await other.read(CODE, 0, 9)).toEqual(['0', entry]);
    expect(await other.read(CODE, 0, 1)).toEqual(['0']);
    expect(await other.read(CODE, 2, 9)).toEqual([]);
    expect([await other.length(CODE), await other.length(newCode())]).toEqual([2, 0]);
  });

  test('appends only at the end of a log that exists and is the same', async () => {
    const [one, other] = await twoStores();
    expect(await one.append(CODE, 1, '1', '0')).toBe(true);
    expect(await other.append(CODE, 1, 'late', '0')).toBe(false);
    expect(await other.append(CODE, 3, 'early', '1')).toBe(false);
    expect(await other.append(CODE, 2, 'forked', 'another')).toBe(false);
    expect(await one.append(newCode(), 1, 'lost', '0')).toBe(false);
    expect(await one.read(CODE, 0, 9)).toEqual(['0', '1']);
  });

  test('lets exactly one of several writers win, even with the same entry', async () => {
    const [one, other] = await twoStores();
    const won = await Promise.all([one, other, one].map((it) => it.append(CODE, 1, '1', '0')));
    expect(won.filter(Boolean)).toHaveLength(1);
  });

  test('trims the start of a log, and keeps the indices of the rest', async () => {
    const [one, other] = await twoStores();
    for (const index of [1, 2, 3]) await one.append(CODE, index, `${index}`, `${index - 1}`);
    for (const index of [1, 2, 2]) await one.trim(CODE, index);
    expect(await other.append(CODE, 4, '4', '3')).toBe(true);
    expect(await other.read(CODE, 0, 9)).toEqual(['', '', '2', '3', '4']);
    expect(await other.length(CODE)).toBe(5);
  });

  test('holds only so many tables, and makes room as they expire', async () => {
    const [one, other] = await twoStores();
    const create = () => other.create(newCode(), '0', 2);
    expect([await create(), await create()]).toEqual([true, false]);
    expect(await one.expire(Date.now() - 3_600_000)).toBe(0);
    expect(await one.expire(Date.now() + 3_600_000)).toBe(2);
    await one.touch(CODE);
    expect(await other.append(CODE, 1, 'late', '0')).toBe(false);
    expect([await create(), await create()]).toEqual([true, true]);
  });

  test('imports a log once, even from two processes and after it has expired', async () => {
    const [one, other] = await twoStores();
    const code = newCode();
    await Promise.all([one, other].map((store) => store.import(code, ['"é"', '1'])));
    expect(await one.read(code, 0, 9)).toEqual(['"é"', '1']);
    await one.expire(Date.now() + 3_600_000);
    await one.import(code, ['0']);
    expect(await one.length(code)).toBe(0);
  });
});

test.skipIf(process.platform === 'win32')('only their owner can read the logs', async () => {
  const folder = join(tablesFolder(), 'tables');
  await (await storeAt({ folder })).check();
  expect(statSync(folder).mode & 0o077).toBe(0);
});
