import {
  appendFileSync,
  readdirSync,
  readFileSync,
  statSync,
  truncateSync,
  writeFileSync,
} from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { describe, expect, onTestFinished, test } from 'vitest';
import { noRedis, startRedis } from '../../../../test/tables/redis.ts';
import { tablesFolder } from '../../../../test/tables/server.ts';
import { newCode } from '../secrets.ts';
import { openStorage, type Place } from '../service.ts';
import { FileStore } from './file-store.ts';
import type { Store } from './store.ts';

const QUOTA = { tables: 3, tablesPerAddress: 2 };
const CODE = newCode();

async function storeAt(place: Place): Promise<Store> {
  const { store, close } = await openStorage(place, () => undefined);
  onTestFinished(close);
  return store;
}

describe.for(['files', 'Redis'])('a store on %s', (kind) => {
  const it = test.skipIf(kind === 'Redis' && noRedis);

  /** Two stores on the same data, as two processes have. */
  async function twoStores(): Promise<[Store, Store]> {
    const place =
      kind === 'Redis' ? { redis: (await startRedis()).url } : { folder: tablesFolder() };
    const stores: [Store, Store] = [await storeAt(place), await storeAt(place)];
    expect(await stores[0].create(CODE, 'first', 'home', QUOTA)).toBe('created');
    return stores;
  }

  it('gives back what was appended, from any index', async () => {
    const [one, other] = await twoStores();
    const entry = { name: 'Zoë\n"🂡"' };
    expect(await one.append(CODE, 1, entry)).toBe(true);
    expect(await other.read(CODE, 0)).toEqual(['first', entry]);
    expect(await other.read(CODE, 1)).toEqual([entry]);
    expect(await other.read(CODE, 2)).toEqual([]);
    expect(await other.read(CODE, 3)).toBeUndefined();
    expect(await other.read(newCode(), 0)).toBeUndefined();
  });

  it('appends only at the end of a log that exists', async () => {
    const [one, other] = await twoStores();
    expect(await one.append(CODE, 1, 'a')).toBe(true);
    expect(await other.append(CODE, 2, 'b')).toBe(true);
    for (const index of [2, 1, 4]) expect(await one.append(CODE, index, 'late')).toBe(false);
    expect(await one.append(newCode(), 1, 'lost')).toBe(false);
    expect(await one.read(CODE, 0)).toEqual(['first', 'a', 'b']);
  });

  it('lets exactly one of several writers win, even with the same entry', async () => {
    const [one, other] = await twoStores();
    for (let index = 1; index <= 10; index++) {
      await Promise.all([one.read(CODE, 0), other.read(CODE, 0)]);
      const writers = index % 2 ? [one, other, one] : [other, one, other];
      const won = await Promise.all(writers.map((store) => store.append(CODE, index, index)));
      expect(won.filter(Boolean)).toHaveLength(1);
    }
    expect(await one.read(CODE, 1)).toEqual([1, 2, 3, 4, 5, 6, 7, 8, 9, 10]);
  });

  it('holds the quotas, and frees them as tables expire', async () => {
    const [one, other] = await twoStores();
    const create = (address: string) => other.create(newCode(), 'first', address, QUOTA);
    const results = await Promise.all(['home', 'home', 'work', 'café'].map(create));
    expect(results).toEqual(['created', 'too-many-tables', 'created', 'server-full']);
    expect(await one.expire(Date.now() - 3_600_000)).toBe(0);
    expect(await one.expire(Date.now() + 3_600_000)).toBe(3);
    expect(await other.read(CODE, 0)).toBeUndefined();
    expect(await other.append(CODE, 1, 'late')).toBe(false);
    expect(await create('home')).toBe('created');
  });
});

describe('a log file', () => {
  async function logOfThree(): Promise<{ path: string; reopen(): Store }> {
    const folder = tablesFolder();
    const store = new FileStore(folder);
    await store.create(CODE, 'first', 'home', QUOTA);
    for (const index of [1, 2]) await store.append(CODE, index, `é${index}`);
    // A sweep empties the journal, which would otherwise mend what these tests break.
    await store.expire(0);
    return { path: join(folder, `${CODE}.jsonl`), reopen: () => new FileStore(folder) };
  }

  test('goes on from a last line that is torn at any byte', async () => {
    const { path, reopen } = await logOfThree();
    const whole = readFileSync(path);
    for (let size = whole.lastIndexOf('\n', -2) + 1; size < whole.length - 1; size++) {
      writeFileSync(path, whole.subarray(0, size));
      expect(await reopen().append(CODE, 2, 'again')).toBe(true);
      expect(await reopen().read(CODE, 0)).toEqual(['first', 'é1', 'again']);
    }
  });

  test('keeps a last line that lacks only its end, and skips the zeros of a power cut', async () => {
    const { path, reopen } = await logOfThree();
    truncateSync(path, statSync(path).size - 1);
    expect(await reopen().append(CODE, 3, 'x')).toBe(true);
    appendFileSync(path, Buffer.alloc(50));
    expect(await reopen().append(CODE, 4, 'y')).toBe(true);
    expect(await reopen().read(CODE, 1)).toEqual(['é1', 'é2', 'x', 'y']);
  });

  test('gets back from the journal what a power cut kept from it', async () => {
    const { path, reopen } = await logOfThree();
    const store = reopen();
    await store.append(CODE, 3, 'x');
    const flushed = statSync(path).size;
    for (const index of [4, 5]) await store.append(CODE, index, index);
    truncateSync(path, flushed + 5);
    expect(await reopen().read(CODE, 3)).toEqual(['x', 4, 5]);
    await reopen().expire(0);
    expect(readdirSync(dirname(path))).toEqual([basename(path)]);
    expect(await reopen().read(CODE, 3)).toEqual(['x', 4, 5]);
  });

  test('is refused, and left as it is, if a line in the middle is damaged', async () => {
    const { path, reopen } = await logOfThree();
    const damaged = readFileSync(path, 'utf8').replace('"é1"', '?');
    writeFileSync(path, damaged);
    await expect(reopen().read(CODE, 0)).rejects.toThrow('entry 1 of the log is damaged');
    await expect(reopen().append(CODE, 1, 'x')).rejects.toThrow('damaged');
    expect(readFileSync(path, 'utf8')).toBe(damaged);
  });

  test.skipIf(process.platform === 'win32')('can be read by its owner alone', async () => {
    expect(statSync((await logOfThree()).path).mode & 0o077).toBe(0);
  });
});
