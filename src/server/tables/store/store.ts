/**
 * Keeps each table's log, a list of JSON texts, and knows nothing of games. Whatever a method has
 * resolved with survives a crash.
 */
export interface Store {
  /** Starts a log, unless the store already has `maxTables`. Says whether it did. */
  create(code: string, first: string, maxTables: number): Promise<boolean>;
  /** 0 if there is no such log. */
  length(code: string): Promise<number>;
  /** Up to `count` entries, from index `from` on. */
  read(code: string, from: number, count: number): Promise<string[]>;
  /**
   * Adds an entry if the log has exactly `index` entries and ends with `previous`, and says whether
   * it did. It rejects only if the entry is not stored. While that is in doubt, it does not answer.
   */
  append(code: string, index: number, entry: string, previous: string): Promise<boolean>;
  /** Notes that a table is in use now. */
  touch(code: string): Promise<void>;
  /** Deletes the logs that have not been used since a time, and counts them. */
  expire(idleSince: number): Promise<number>;
  /** The codes of the logs of versions 1 and 2 that have not been imported yet. */
  oldCodes(): Promise<string[]>;
  readOld(code: string): Promise<unknown[]>;
  /** Stores a whole log and marks its code as imported, in one transaction and only once. */
  import(code: string, entries: readonly string[]): Promise<void>;
  /** Writes something, and rejects with the cause if an entry could not be stored now. */
  check(): Promise<void>;
  close(): void;
  /** Absent for a process on its own. */
  readonly channel?: Channel;
}

/** How the processes that share a store hear of each other. A message is JSON, and may be lost. */
export interface Channel {
  publish(message: unknown): void;
  /** Hears this process's own messages too. */
  listen(hear: (message: unknown) => void): void;
}
