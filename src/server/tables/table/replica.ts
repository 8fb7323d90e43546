import { InputError } from '../../../core/errors.ts';
import { loadGame } from '../../../games/catalog.ts';
import { Refusal } from '../refusals.ts';
import type { Store } from '../store/store.ts';
import { type Entry, readEntry, readHeader } from './entries.ts';
import { openTable, type Table, tableAfter } from './table.ts';

/** Says what to add to the log, if anything. It is asked again if another process was first. */
export type Proposal = (table: Table) => Entry | undefined;

export interface ReplicaEvents {
  /** An entry has been stored, by this process or another. */
  appended(entry: Entry, before: Table): void;
  /** The store no longer has what this copy was made of. */
  lost(): void;
}

/** One process's copy of a table. The store's log is the truth, and the copy only follows it. */
export class Replica {
  table: Table;
  /** The entries followed so far. */
  length = 1;
  events: ReplicaEvents | undefined;
  readonly code: string;
  readonly #store: Store;
  #lastTask: Promise<unknown> = Promise.resolve();

  static async load(store: Store, code: string): Promise<Replica> {
    const [first, ...others] = (await store.read(code, 0)) ?? [];
    if (first === undefined) throw new Refusal('no-table');
    const header = readHeader(first);
    const replica = new Replica(store, code, openTable(await loadGame(header.game), header));
    replica.#follow(others);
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
        if (await this.#store.append(this.code, this.length, entry)) return this.#take(entry, next);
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
    const result = this.#lastTask.then(task);
    this.#lastTask = result.catch(() => undefined);
    return result;
  }

  /** Says whether there was anything new. */
  async #catchUp(): Promise<boolean> {
    const added = await this.#store.read(this.code, this.length);
    if (!added) {
      this.events?.lost();
      throw new Refusal('no-table');
    }
    this.#follow(added);
    return added.length > 0;
  }

  #follow(stored: readonly unknown[]): void {
    for (const entry of stored.map(readEntry)) {
      let next: Table;
      try {
        next = tableAfter(this.table, entry);
      } catch {
        // The rules' own message could name a hidden card.
        throw new Error(`entry ${this.length} of the log breaks the rules`);
      }
      this.#take(entry, next);
    }
  }

  #take(entry: Entry, next: Table): void {
    const before = this.table;
    this.table = next;
    this.length++;
    this.events?.appended(entry, before);
  }
}
