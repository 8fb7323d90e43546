// Stores one game as it is played. A move and its chips are one transaction, which first checks that
// no other tab has saved the game meanwhile.

import type { Match } from '../../core/match.ts';
import type { Account, Booking } from '../../games/carryover.ts';
import { remark } from '../shell/notices.ts';
import { publish, type Transaction, transact } from './database.ts';
import { putGame, removeGames, removeOldDrafts, revised, unsavedGames } from './games.ts';
import { type AnyCarryover, updateLedger } from './ledger.ts';
import type { SavedGame, StoredGame } from './saved-game.ts';

/**
 * Why a game cannot continue from here, in which case nothing was written. Either another tab has saved
 * it since (`behind`), or another copy of it has played these cards already (`stale`).
 */
export type Conflict = 'behind' | 'stale';

/** A match as it stands, and the account that books its rounds. */
export interface Bookable {
  readonly carryover: AnyCarryover;
  readonly account: Account;
  readonly match: Match;
}

function book(transaction: Transaction, { carryover, account, match }: Bookable): Promise<Booking> {
  // An array sorts after every number.
  const rounds = IDBKeyRange.bound([account.game, account.fromRound], [account.game, []]);
  return updateLedger(transaction, carryover.name, (stored) => account.book(match, stored), rounds);
}

export class GameWriter {
  readonly id: string;
  /** The revision that this tab last read or wrote. A new game has none. */
  #revision: string | undefined;
  #unsaved: StoredGame | undefined;
  #bookable: Bookable | undefined;
  #running: Promise<unknown> = Promise.resolve();
  #waiting: Promise<Conflict | undefined> | undefined;

  constructor(id: string, revision?: string) {
    this.id = id;
    this.#revision = revision;
    this.#unsaved = unsavedGames.get(id)?.game;
  }

  /** If the browser refuses, the person is told, and the next write or `sync` tries again. */
  write(game: SavedGame, draft: 0 | 1, bookable?: Bookable): Promise<Conflict | undefined> {
    this.#unsaved = { ...game, id: this.id, draft, revision: this.#revision ?? '' };
    unsavedGames.set(this.id, { game: this.#unsaved });
    return this.sync(bookable);
  }

  /**
   * Looks for a conflict, books the match, and stores whatever is not stored yet. Transactions run
   * one at a time, and the moves that are made during one all go into the next.
   */
  sync(bookable = this.#bookable): Promise<Conflict | undefined> {
    this.#bookable = bookable;
    this.#waiting ??= this.#running.then(() => {
      this.#waiting = undefined;
      return this.#commit();
    });
    this.#running = this.#waiting;
    return this.#waiting;
  }

  async discard(): Promise<void> {
    await this.#running;
    unsavedGames.delete(this.id);
    await transact('readwrite', (transaction) => removeGames(transaction, [this.id]));
    await publish('games');
  }

  async #commit(): Promise<Conflict | undefined> {
    const [unsaved, bookable] = [this.#unsaved, this.#bookable];
    const next = unsaved && revised(unsaved, unsaved.draft);
    // These two matter even if the transaction then fails.
    let conflict: Conflict | undefined;
    let booking: Booking | undefined;
    const committed = await transact('readwrite', async (transaction) => {
      const stored = await transaction.objectStore('games').get(this.id);
      if (stored && stored.revision !== this.#revision) conflict = 'behind';
      else if (bookable) booking = await book(transaction, bookable);
      if (booking?.stale) conflict = 'stale';
      if (conflict || !next) return true;
      if (!stored) await removeOldDrafts(transaction);
      await putGame(transaction, next);
      return true;
    });
    if (conflict) {
      unsavedGames.delete(this.id);
      return conflict;
    }
    for (const said of booking?.remarks ?? []) remark(said);
    if (committed) {
      booking?.committed();
      this.#revision = next?.revision ?? this.#revision;
      if (this.#unsaved === unsaved) this.#unsaved = undefined;
    }
    if (unsaved && unsavedGames.get(this.id)?.game === unsaved) {
      if (committed) unsavedGames.delete(this.id);
      else unsavedGames.set(this.id, { game: unsaved, retry: () => this.sync() });
    }
    // Other tabs answer a change with a `sync` of their own, so an idle `sync` must not publish.
    if (committed && (next || booking?.change)) void publish('games');
    return undefined;
  }
}
