import { InputError } from '../../../core/errors.ts';
import { Refusal } from '../refusals.ts';
import type { Store } from '../store/store.ts';
import { type LogEntry, parseEntry } from './log-entries.ts';
import { PAGE, type ReplayedLog } from './read-log.ts';
import { TableState } from './table-state.ts';

/** Says what to add to the log, if anything. It is asked again if another process was first. */
export type Proposal = () => Promise<LogEntry | undefined>;

export interface ReplicaListener {
  /** An entry has been stored, by this process or another, and applied to the table. */
  applied(entry: LogEntry): void;
  /** The store no longer has what this copy was made of, after an expiry or a failover. */
  lost(): void;
}

/** While the store keeps a table waiting, its requests must not pile up without end. */
const MAX_WAITING = 200;

/** One process's copy of a table. The store's log is the truth, and the copy only follows it. */
export class Replica {
  table: TableState;
  readonly #store: Store;
  readonly #code: string;
  readonly #listener: ReplicaListener;
  /** The last entry applied, as the store has it. */
  #lastEntry: string;
  #waiting = 0;
  #lastTask: Promise<unknown> = Promise.resolve();

  constructor(
    store: Store,
    code: string,
    { table, lastEntry }: ReplayedLog,
    listener: ReplicaListener,
  ) {
    this.#store = store;
    this.#code = code;
    this.table = table;
    this.#lastEntry = lastEntry;
    this.#listener = listener;
  }

  /** Resolves once the entry is stored, and says whether there was one. Throws what the proposal does. */
  propose(proposal: Proposal): Promise<boolean> {
    return this.#enqueue(async () => {
      for (;;) {
        let entry: LogEntry | undefined;
        try {
          entry = await proposal();
        } catch (error) {
          // A refusal stands only if it was judged on the whole log.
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
  async refresh(): Promise<void> {
    await this.#enqueue(() => this.#catchUp());
  }

  /** Resolves when the work asked for so far is done. */
  async settled(): Promise<void> {
    await this.#lastTask;
  }

  #enqueue<Result>(task: () => Promise<Result>): Promise<Result> {
    if (this.#waiting >= MAX_WAITING) return Promise.reject(new Refusal('too-fast'));
    this.#waiting++;
    const result = this.#lastTask.then(task);
    const done = (): void => void this.#waiting--;
    this.#lastTask = result.then(done, done);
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
