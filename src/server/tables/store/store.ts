import { setTimeout as sleep } from 'node:timers/promises';
import type { Limits } from '../limits.ts';

export type Quota = Pick<Limits, 'tables' | 'tablesPerAddress'>;
export type Creation = 'created' | 'too-many-tables' | 'server-full';

/**
 * Keeps each table's log, a list of JSON values. What a method has promised outlives a crash.
 *
 * `previous` is the entry that the caller has before the index that it names. A store that can lose
 * the end of a log and grow another, as Redis can in a failover, tells the two apart by it.
 */
export interface Store {
  /** Starts a log, which counts against `address` for as long as it is kept. */
  create(code: string, first: unknown, address: string, quota: Quota): Promise<Creation>;
  /** The entries from index `from` on; nothing if the log is gone, shorter or another. */
  read(code: string, from: number, previous?: unknown): Promise<readonly unknown[] | undefined>;
  /**
   * Adds an entry if the log has exactly `index` so far, and says whether it did. It rejects only
   * if the entry is not stored and never will be. While that is in doubt, it does not answer.
   */
  append(code: string, index: number, entry: unknown, previous?: unknown): Promise<boolean>;
  /** Deletes the logs that have not grown since a time, and counts them. */
  expire(idleSince: number): Promise<number>;
  /** Writes something, and rejects with the cause if an entry could not be stored now. */
  check(): Promise<void>;
  close(): void;
}

/** How the processes that share a store hear of each other. A message is JSON, and may be lost. */
export interface Channel {
  publish(message: unknown): void;
  /** Hears this process's own messages too. */
  listen(hear: (message: unknown) => void): void;
  /** Rejects with the cause unless a message gets through. */
  check(): Promise<void>;
}

export interface Storage {
  readonly store: Store;
  /** Absent for a process on its own. */
  readonly channel?: Channel;
  close(): void;
}

const RETRY_MS = 250;

/** Tries until it has an answer. Once the store is closed it gives none, since none is known. */
export async function untilKnown<Result>(
  attempt: () => Promise<Result>,
  failed: (error: unknown) => void,
  closed: AbortSignal,
): Promise<Result> {
  while (!closed.aborted) {
    try {
      return await attempt();
    } catch (error) {
      failed(error);
      await sleep(RETRY_MS);
    }
  }
  return new Promise(() => undefined);
}
