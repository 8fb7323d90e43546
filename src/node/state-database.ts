// The terminal's database in the state folder. It holds the bankroll and the progress in drills, and
// its write lock also keeps two processes from saving a game at the same moment.

import { join } from 'node:path';
import { InputError } from '../core/errors.ts';
import { type Database, openDatabase, transaction } from './database.ts';
import { errorCode, fileError, retrying, stateFolder } from './files.ts';
import { readOldFile } from './old-files.ts';

const MIGRATIONS = [
  `CREATE TABLE ledger (
    game TEXT, round INTEGER, id TEXT, chips INTEGER NOT NULL, shoe TEXT, "end" TEXT,
    PRIMARY KEY (game, round, id)
  ) STRICT, WITHOUT ROWID;
  CREATE TABLE documents (name TEXT PRIMARY KEY, json TEXT NOT NULL) STRICT;`,
];

const LOCK_WAIT_MILLISECONDS = 5000;

let opened: Database | undefined;
/** Once a wait for the lock has timed out, later moves do not wait, so that play stays quick. */
let wasBusy = false;

/** Runs `work` on the database without locking it. SQLite's errors become `InputError`s. */
export function readState<Result>(work: (database: Database) => Result): Result {
  const path = join(stateFolder(), 'tapis.sqlite');
  try {
    // SQLite's own busy handler backs off so much that a process could starve among busy ones.
    return retrying(['SQLITE_BUSY'], wasBusy ? 0 : LOCK_WAIT_MILLISECONDS, () => {
      opened ??= open(path);
      return work(opened);
    });
  } catch (error) {
    wasBusy = isBusy(error);
    const isRaw = !(error instanceof InputError) && errorCode(error).startsWith('SQLITE_');
    throw isRaw ? fileError(path, error) : error;
  }
}

function open(path: string): Database {
  const database = openDatabase(path, MIGRATIONS, 0);
  process.once('exit', () => database.close());
  return database;
}

/** Whether an error says that another process kept the lock too long, as a suspended one does. */
export function isBusy(error: unknown): boolean {
  return errorCode(error) === 'SQLITE_BUSY';
}

/** Runs `work` in one transaction, while no other Tapis writes. */
export function updateState<Result>(work: (database: Database) => Result): Result {
  const result = readState((database) => transaction(database, () => work(database)));
  wasBusy = false;
  return result;
}

export function readDocument(database: Database, name: string): string | undefined {
  return database.prepare('SELECT json FROM documents WHERE name = ?').get(name)?.json;
}

export function writeDocument(database: Database, name: string, json: string): void {
  database.prepare('REPLACE INTO documents VALUES (?, ?)').run(name, json);
}

/** Updates the progress in a drill. The first update imports an earlier version's file, if any. */
export function updateProgress(name: string, change: (stored: string | undefined) => string): void {
  updateState((database) => {
    const stored = readDocument(database, name);
    const imported = stored === undefined ? readOldFile(name, change) : undefined;
    writeDocument(database, name, imported ?? change(stored));
  });
}
