import { InputError } from '../../../core/errors.ts';
import { Refusal } from '../refusals.ts';
import type { Store } from '../store/store.ts';
import type { Decision } from './decide.ts';
import { type LogEntry, parseEntry } from './log-entries.ts';
import { PAGE, type ReplayedLog } from './read-log.ts';
import { TableState } from './table-state.ts';

interface ReplicaListener {
  /** An entry has been stored, by this process or another, and applied to the table. */
  applied(entry: LogEntry): void;
  /** The log no longer matches this copy, because of an expiry or a failover. */
  lost(): void;
}

/** Limits a table's queue of requests while the store does not answer. */
const MAX_WAITING = 200;

/** One process's copy of a table. It changes only after an entry has been stored in the log. */
export class Replica {
  table: TableState;
  /** Resolves when all the work that has been queued so far is done. */
  settled: Promise<unknown> = Promise.resolve();
  readonly #store: Store;
  readonly #code: string;
  readonly #listener: ReplicaListener;
  #lastEntry: string;
  #waiting = 0;

  constructor(store: Store, code: string, loaded: ReplayedLog, listener: ReplicaListener) {
    this.#store = store;
    this.#code = code;
    this.table = loaded.table;
    this.#lastEntry = loaded.lastEntry;
    this.#listener = listener;
  }

  /**
   * Stores the entry that `decide` returns, and says whether there was one. If another process has
   * added an entry first, `decide` is called again.
   */
  propose(decide: () => Promise<Decision>): Promise<boolean> {
    return this.#enqueue(async () => {
      for (;;) {
        let entry: Decision;
        try {
          entry = await decide();
        } catch (error) {
          // A refusal is final only if this copy was up to date.
          if (error instanceof InputError && (await this.#catchUp())) continue;
          throw error;
        }
        if (!entry) return false;
        const json = JSON.stringify(entry);
        if (await this.#store.append(this.#code, this.table.length, json, this.#lastEntry)) {
          await this.#apply(entry, json);
          return true;
        }
        if (!(await this.#catchUp())) throw new Error('the store refuses the next entry');
      }
    });
  }

  /** Applies what other processes have added. */
  refresh(): Promise<boolean> {
    return this.#enqueue(() => this.#catchUp());
  }

  #enqueue<Result>(task: () => Promise<Result>): Promise<Result> {
    if (this.#waiting >= MAX_WAITING) return Promise.reject(new Refusal('too-fast'));
    this.#waiting++;
    const result = this.settled.then(task);
    const done = (): void => void this.#waiting--;
    this.settled = result.then(done, done);
    return result;
  }

  /** Says whether there was anything new. */
  async #catchUp(): Promise<boolean> {
    const [last, ...added] = await this.#store.read(this.#code, this.table.length - 1, PAGE + 1);
    if (last !== this.#lastEntry) {
      this.#listener.lost();
      throw new Refusal('unavailable');
    }
    for (const json of added) await this.#apply(parseEntry(json), json);
    if (added.length === PAGE) await this.#catchUp();
    return added.length > 0;
  }

  async #apply(entry: LogEntry, json: string): Promise<void> {
    // The listener must hear of a change in the same tick, or a joining client could get it twice.
    if (entry.kind === 'game') this.table = await TableState.from(entry, this.table.length);
    else this.table.apply(entry);
    this.#lastEntry = json;
    this.#listener.applied(entry);
  }
}
