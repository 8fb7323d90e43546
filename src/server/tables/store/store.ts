import type { ServerOptions } from 'socket.io';
import type { Limits } from '../limits.ts';

export type Quota = Pick<Limits, 'tables' | 'tablesPerAddress'>;
export type Creation = 'created' | 'too-many-tables' | 'server-full';

/** Keeps each table's log, a list of JSON values. What a method has promised outlives a crash. */
export interface Store {
  /** Starts a log, which counts against `address` for as long as it is kept. */
  create(code: string, first: unknown, address: string, quota: Quota): Promise<Creation>;
  /** The entries from index `from` on; nothing if the log is gone or shorter than that. */
  read(code: string, from: number): Promise<readonly unknown[] | undefined>;
  /** Adds an entry if the log has exactly `index` so far, and says whether it did. */
  append(code: string, index: number, entry: unknown): Promise<boolean>;
  /** Deletes the logs that have not grown since a time, and counts them. */
  expire(idleSince: number): Promise<number>;
  /** Rejects unless the store can be used. */
  check(): Promise<void>;
}

/** An open store, and how the processes that share it hear of each other. */
export interface Storage {
  readonly store: Store;
  /** Absent for a process on its own. */
  readonly adapter?: ServerOptions['adapter'];
  close(): void;
}
