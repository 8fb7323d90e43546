// Opens SQLite files. The library's entry points must not import this module, which loads SQLite.

import { mkdirSync } from 'node:fs';
import { dirname } from 'node:path';
import { DatabaseSync, type DatabaseSyncInstance } from '@photostructure/sqlite';
import { InputError } from '../core/errors.ts';
import { text } from '../core/text.ts';
import { fileError, retrying } from './files.ts';

export type Database = DatabaseSyncInstance;

const newer = text(
  'written by a newer version of Tapis, so it is left as it is; update Tapis',
  'écrit par une version plus récente de Tapis, et laissé tel quel ; mettez Tapis à jour',
  'stammt von einer neueren Version von Tapis und bleibt unverändert; bitte Tapis aktualisieren',
);

/**
 * Opens or creates a database whose commits survive a power cut. `migrations[n]` is the SQL that
 * takes the schema from version n to n + 1. A write waits `busyMilliseconds` for another process's
 * transaction. Throws an `InputError` that names the file.
 */
export function openDatabase(
  path: string,
  migrations: readonly string[],
  busyMilliseconds = 5000,
): Database {
  let database: Database | undefined;
  try {
    mkdirSync(dirname(path), { recursive: true });
    database = new DatabaseSync(path, { timeout: busyMilliseconds });
    setUp(database, migrations, busyMilliseconds);
    return database;
  } catch (error) {
    database?.close();
    throw fileError(path, error);
  }
}

function setUp(database: Database, migrations: readonly string[], busyMilliseconds: number): void {
  function pending(): readonly string[] {
    const version: number = database.prepare('PRAGMA user_version').get().user_version;
    if (version > migrations.length) throw new InputError(newer);
    return migrations.slice(version);
  }
  const isCurrent = pending().length === 0;
  // SQLite does not apply its busy timeout when two processes switch a new file to WAL together.
  retrying(['SQLITE_BUSY'], busyMilliseconds, () => database.exec('PRAGMA journal_mode = WAL'));
  database.exec('PRAGMA synchronous = FULL');
  if (isCurrent) return;
  transaction(database, () => {
    // Another process may have migrated the file while this one waited for the lock.
    for (const migration of pending()) database.exec(migration);
    database.exec(`PRAGMA user_version = ${migrations.length}`);
  });
}

/** The garbage collector would close these connections, and so free their locks. */
const locks: Database[] = [];

/**
 * Locks an empty file against other processes until this one ends, however it ends. Throws SQLite's
 * error, which is `SQLITE_BUSY` if another process has the lock.
 */
export function lockUntilExit(path: string): void {
  const database = new DatabaseSync(path);
  database.exec('PRAGMA journal_mode = MEMORY; BEGIN IMMEDIATE');
  locks.push(database);
}

/**
 * Runs synchronous `work` with the database's write lock, and commits all of it or nothing.
 * `fileError` turns what SQLite throws into a message for the user.
 */
export function transaction<Result>(database: Database, work: () => Result): Result {
  database.exec('BEGIN IMMEDIATE');
  try {
    const result = work();
    database.exec('COMMIT');
    return result;
  } finally {
    if (database.isTransaction) database.exec('ROLLBACK');
  }
}
