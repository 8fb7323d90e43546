import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, expect, test } from 'vitest';
import { openDatabase, transaction } from './database.ts';
import { fileError } from './files.ts';

const folder = mkdtempSync(join(tmpdir(), 'tapis-database-'));
afterAll(() => rmSync(folder, { recursive: true }));
const FIRST = 'CREATE TABLE t (a)';
const SECOND = 'ALTER TABLE t ADD b DEFAULT 2';

test('an older schema is migrated, and a newer one is refused and left as it is', () => {
  const path = join(folder, 'new folder', 'versions.sqlite');
  const older = openDatabase(path, [FIRST]);
  older.exec('INSERT INTO t VALUES (1)');
  older.close();
  const newer = openDatabase(path, [FIRST, SECOND]);
  expect(newer.prepare('SELECT * FROM t').all()).toEqual([{ a: 1, b: 2 }]);
  newer.close();
  const bytes = readFileSync(path);
  expect(() => openDatabase(path, [FIRST])).toThrow(`${path}: written by a newer version`);
  expect(readFileSync(path)).toEqual(bytes);
});

test('a transaction keeps other writers out, and leaves nothing behind if it fails', () => {
  const path = join(folder, 'locked.sqlite');
  const [ours, theirs] = [openDatabase(path, [FIRST]), openDatabase(path, [FIRST], 1)];
  const work = () => {
    ours.exec('INSERT INTO t VALUES (1)');
    try {
      theirs.exec('INSERT INTO t VALUES (2)');
    } catch (error) {
      throw fileError(path, error);
    }
  };
  expect(() => transaction(ours, work)).toThrow('in use by another program');
  transaction(theirs, () => theirs.exec('INSERT INTO t VALUES (3)'));
  expect(ours.prepare('SELECT a FROM t').all()).toEqual([{ a: 3 }]);
  for (const database of [ours, theirs]) database.close();
});

test('a file that is no database is named', () => {
  const path = join(folder, 'text.sqlite');
  writeFileSync(path, 'Not a database. '.repeat(50));
  expect(() => openDatabase(path, [FIRST])).toThrow(`${path}: the database is damaged`);
});
