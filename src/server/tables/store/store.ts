/**
 * Keeps each table's log as a list of JSON strings, and knows nothing of games. Once a write has
 * resolved, it survives a crash.
 */
export interface Store {
  /** Starts a log, unless the store already has `maxTables`. Says whether it did. */
  create(code: string, first: string, maxTables: number): Promise<boolean>;
  /** The number of entries ever appended, or 0 if there is no such log. */
  length(code: string): Promise<number>;
  /** Up to `count` entries from index `from` on. A trimmed entry is empty, or left out if all are. */
  read(code: string, from: number, count: number): Promise<string[]>;
  /**
   * Adds an entry if the log has exactly `index` entries and ends with `previous`, and says whether
   * it did. It rejects only if the entry is not stored, and stays pending while that is unknown.
   */
  append(code: string, index: number, entry: string, previous: string): Promise<boolean>;
  /** Deletes the entries before an index. The later ones keep their indices. */
  trim(code: string, index: number): Promise<void>;
  /** Records that a table is in use now. */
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
  /** Only a store that several processes share has a channel. */
  readonly channel?: Channel;
}

/** What a process tells the others about a table. They read any new entries from the log. */
export interface TableStatus {
  readonly code: string;
  readonly length: number;
  /** Who is connected to the table through that process. */
  readonly people: readonly string[];
}

/** Carries statuses between the processes that share a store. A status may get lost. */
export interface Channel {
  publish(status: TableStatus): void;
  listen(receive: (status: TableStatus, process: string) => void): void;
}
