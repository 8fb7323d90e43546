import { InputError } from '../../../core/errors.ts';
import { loadGame } from '../../../games/catalog.ts';
import { inBackground, type Job } from '../background.ts';
import { Refusal } from '../refusals.ts';
import type { Store } from '../store/store.ts';
import { type Entry, readEntry, readHeader } from './entries.ts';
import { openTable, type Table, tableAfter } from './table.ts';

/** Says what to add to the log, if anything. It is asked again if another process was first. */
export type Proposal = (table: Table) => Entry | undefined;

export interface ReplicaEvents {
  /** An entry has been stored, by this process or another. */
  appended(entry: Entry, before: Table): void;
  lost(): void;
}

/** While the store keeps a table waiting, its requests must not pile up without end. */
const MAX_WAITING = 200;

/** One process's copy of a table. The store's log is the truth, and the copy only follows it. */
export class Replica {
  table: Table;
  /** The entries followed so far. */
  length = 1;
  /** The store no longer has what this copy was made of. */
  lost = false;
  events: ReplicaEvents | undefined;
  readonly code: string;
  readonly #store: Store;
  /** The last entry followed, as the store has it. */
  #last: unknown;
  #waiting = 0;
  #lastTask: Promise<unknown> = Promise.resolve();

  static async load(store: Store, code: string): Promise<Replica> {
    const stored = await store.read(code, 0);
    if (!stored) throw new Refusal('no-table');
    const header = readHeader(stored[0]);
    const replica = new Replica(store, code, openTable(await loadGame(header.game), header));
    replica.#last = header;
    await inBackground(replica.#follow(stored.slice(1)));
    return replica;
  }

  private constructor(store: Store, code: string, table: Table) {
    this.#store = store;
    this.code = code;
    this.table = table;
  }

  /** Resolves once the entry is stored. Throws what the proposal or the rules refuse it with. */
  propose(proposal: Proposal): Promise<void> {
    return this.#enqueue(async () => {
      for (;;) {
        let entry: Entry | undefined;
        let next: Table;
        try {
          entry = proposal(this.table);
          if (!entry) return;
          next = tableAfter(this.table, entry);
        } catch (error) {
          // A refusal stands only if it was judged on the whole log.
          if (error instanceof InputError && (await this.#catchUp())) continue;
          throw error;
        }
        const stored = await this.#store.append(this.code, this.length, entry, this.#last);
        if (stored) return this.#take(entry, next);
        if (!(await this.#catchUp())) throw new Error('the store refuses the next entry');
      }
    });
  }

  /** Follows what other processes have added. */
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
    const added = await this.#store.read(this.code, this.length, this.#last);
    if (!added) {
      this.lost = true;
      this.events?.lost();
      throw new Refusal('no-table');
    }
    if (added.length > 0) await inBackground(this.#follow(added));
    return added.length > 0;
  }

  *#follow(stored: readonly unknown[]): Job<void> {
    for (const data of stored) {
      const entry = readEntry(data);
      let next: Table;
      try {
        next = tableAfter(this.table, entry);
      } catch {
        // The rules' own message could name a hidden card.
        throw new Error(`entry ${this.length} of the log breaks the rules`);
      }
      this.#take(entry, next);
      yield;
    }
  }

  #take(entry: Entry, next: Table): void {
    const before = this.table;
    this.table = next;
    this.#last = entry;
    this.length++;
    this.events?.appended(entry, before);
  }
}
