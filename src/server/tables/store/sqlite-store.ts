import { mkdirSync } from 'node:fs';
import { join } from 'node:path';
import { setImmediate as endOfTurn } from 'node:timers/promises';
import type { StatementSyncInstance } from '@photostructure/sqlite';
import { type Database, openDatabase, transaction } from '../../../node/database.ts';
import { causeOf } from '../logger.ts';
import { oldFileCodes, readOldFile } from './old-files.ts';
import type { Store } from './store.ts';

const MIGRATIONS = [
  `CREATE TABLE tables (code TEXT PRIMARY KEY, used INTEGER NOT NULL) WITHOUT ROWID;
   CREATE TABLE entries (
     code TEXT NOT NULL REFERENCES tables ON DELETE CASCADE,
     number INTEGER NOT NULL,
     entry TEXT NOT NULL,
     PRIMARY KEY (code, number)
   ) WITHOUT ROWID;
   CREATE TABLE imported (code TEXT PRIMARY KEY) WITHOUT ROWID;
   CREATE TABLE health (id INTEGER PRIMARY KEY, checks INTEGER NOT NULL);`,
];

/**
 * Each table in play keeps writing to a page of its own. With thousands of tables, the default cache
 * of 2 MB cannot hold these pages, and the default checkpoints copy them twice a second.
 */
const TUNING = 'PRAGMA cache_size = -32000; PRAGMA wal_autocheckpoint = 10000';

const READ = `
  SELECT number, entry FROM entries WHERE code = ? AND number >= ? AND number < ? ORDER BY number`;
const APPEND = `
  INSERT OR IGNORE INTO entries
  SELECT code, number + 1, ? FROM entries WHERE code = ? AND number = ? AND entry = ?`;

/** The logs of one machine, in `tables.sqlite`. The file is opened when it is first needed. */
export class SqliteStore implements Store {
  readonly #folder: string;
  readonly #statements = new Map<string, StatementSyncInstance>();
  #opened: Database | undefined;
  #closed = false;
  /** The writes that wait for the next commit, and the results that they will have. */
  #batch: { readonly writes: (() => unknown)[]; readonly results: Promise<unknown[]> } | undefined;

  constructor(folder: string) {
    this.#folder = folder;
  }

  create(code: string, first: string, maxTables: number): Promise<boolean> {
    return this.#write(() => {
      const { count } = this.#sql('SELECT count(*) AS count FROM tables').get();
      if (count < maxTables) this.#insert(code, [first]);
      return count < maxTables;
    });
  }

  async length(code: string): Promise<number> {
    const { last } = this.#sql('SELECT max(number) AS last FROM entries WHERE code = ?').get(code);
    return (last ?? -1) + 1;
  }

  async read(code: string, from: number, count: number): Promise<string[]> {
    const rows = this.#sql(READ).all(code, from, from + count);
    const trimmed = (rows[0]?.number ?? from) - from;
    return [...Array(trimmed).fill(''), ...rows.map(({ entry }) => entry)];
  }

  async append(code: string, index: number, entry: string, previous: string): Promise<boolean> {
    return (await this.#change(APPEND, entry, code, index - 1, previous)) > 0;
  }

  async trim(code: string, index: number): Promise<void> {
    await this.#change('DELETE FROM entries WHERE code = ? AND number < ?', code, index);
  }

  async touch(code: string): Promise<void> {
    await this.#change('UPDATE tables SET used = ? WHERE code = ?', Date.now(), code);
  }

  expire(idleSince: number): Promise<number> {
    return this.#change('DELETE FROM tables WHERE used < ?', idleSince);
  }

  async oldCodes(): Promise<string[]> {
    const query = 'SELECT 1 FROM imported WHERE code = ?';
    return oldFileCodes(this.#folder).filter((code) => !this.#sql(query).get(code));
  }

  async readOld(code: string): Promise<unknown[]> {
    return readOldFile(this.#folder, code);
  }

  import(code: string, entries: readonly string[]): Promise<void> {
    return this.#write(() => {
      const { changes } = this.#sql('INSERT OR IGNORE INTO imported VALUES (?)').run(code);
      if (changes > 0) this.#insert(code, entries);
    });
  }

  async check(): Promise<void> {
    const sql = 'INSERT INTO health VALUES (1, 1) ON CONFLICT DO UPDATE SET checks = checks + 1';
    await this.#change(sql);
  }

  close(): void {
    this.#closed = true;
    this.#opened?.close();
  }

  #insert(code: string, entries: readonly string[]): void {
    this.#sql('INSERT INTO tables VALUES (?, ?)').run(code, Date.now());
    for (const [number, entry] of entries.entries()) {
      this.#sql('INSERT INTO entries VALUES (?, ?, ?)').run(code, number, entry);
    }
  }

  /** Runs one statement, and returns the number of rows that it changed. */
  #change(sql: string, ...values: (string | number)[]): Promise<number> {
    return this.#write(() => Number(this.#sql(sql).run(...values).changes));
  }

  /** A commit waits for the disk, so all the writes of one turn of the event loop share one. */
  async #write<Result>(write: () => Result): Promise<Result> {
    this.#batch ??= { writes: [], results: endOfTurn().then(() => this.#commit()) };
    const index = this.#batch.writes.push(write) - 1;
    return (await this.#batch.results)[index] as Result;
  }

  #commit(): unknown[] {
    const writes = this.#batch?.writes ?? [];
    this.#batch = undefined;
    return transaction(this.#database(), () => writes.map((write) => write()));
  }

  #sql(sql: string): StatementSyncInstance {
    const statement = this.#statements.get(sql) ?? this.#database().prepare(sql);
    this.#statements.set(sql, statement);
    return statement;
  }

  #database(): Database {
    if (this.#closed) throw new Error('the store is closed');
    try {
      if (this.#opened) return this.#opened;
      // The logs hold everyone's cards, so only their owner may read them.
      mkdirSync(this.#folder, { recursive: true, mode: 0o700 });
      this.#opened = openDatabase(join(this.#folder, 'tables.sqlite'), MIGRATIONS);
      this.#opened.exec(TUNING);
      return this.#opened;
    } catch (error) {
      // An `InputError` would be sent to the player, with the file's path.
      throw new Error(causeOf(error));
    }
  }
}
