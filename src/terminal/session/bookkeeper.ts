// Books what a match carries over, such as a casino game's chips, in the terminal's database.

import { InputError } from '../../core/errors.ts';
import type { Match } from '../../core/match.ts';
import { fromRecord } from '../../core/record.ts';
import type { Text } from '../../core/text.ts';
import type { Account, Booking, Carryover } from '../../games/carryover.ts';
import type { Description } from '../../games/description.ts';
import type { Database } from '../../node/database.ts';
import { bestEffort } from '../../node/files.ts';
import { oldUnbookedGames } from '../../node/old-files.ts';
import { gamesChangedSince, lastGamePath, readRecord } from '../../node/saved-games.ts';
import {
  importOldLedger,
  readDocument,
  readLedger,
  readState,
  updateState,
  writeDocument,
  writeLedger,
} from '../../node/state-database.ts';

/** Some file systems round the time of a change by this much. */
const CLOCK_MARGIN_MILLISECONDS = 2000;

export class Bookkeeper {
  /** Whether another copy of the game has played these cards, so that this match must stop. */
  isStale = false;
  private readonly carryover: Carryover<unknown, unknown>;
  private readonly account: Account;
  private readonly tell: (remark: Text) => void;
  private isImportDue = true;

  constructor(
    carryover: Carryover<unknown, unknown>,
    account: Account,
    tell: (remark: Text) => void,
  ) {
    this.carryover = carryover;
    this.account = account;
    this.tell = tell;
  }

  /**
   * Books the match, unless it is stale. `saveRecord` runs under the same lock, and returns whether
   * the move stands. Throws an `InputError` if the database cannot be written.
   */
  book(match: Match, saveRecord: () => boolean = () => true): void {
    const { account, carryover } = this;
    try {
      updateState((database) => {
        if (this.isImportDue) this.importOld(database);
        const booking = this.noted(
          account.book(match, readLedger(database, carryover.name, account)),
        );
        if (booking.stale || !saveRecord()) return undefined;
        if (booking.change) writeLedger(database, carryover.name, booking.change);
        return booking;
      })?.committed();
      this.isImportDue = false;
    } catch (error) {
      // What cannot be written can often be read, and the screen needs the chips.
      const stored = bestEffort(() => readState((it) => readLedger(it, carryover.name, account)));
      if (stored?.balance) this.noted(account.book(match, stored));
      throw error;
    }
  }

  private noted(booking: Booking): Booking {
    this.isStale ||= booking.stale;
    booking.remarks.forEach(this.tell);
    return booking;
  }

  /** A file that cannot be read is reported, and tried again by the next game. */
  private importOld(database: Database): void {
    try {
      importOldLedger(database, this.carryover);
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      this.isImportDue = false;
      this.tell(error.text);
    }
  }
}

/** Books a game without playing on. Throws an `InputError` if the database cannot be written. */
export function bookGame(match: Match, { carryover }: Description): void {
  const account = carryover?.open(match);
  if (carryover && account) new Bookkeeper(carryover, account, () => {}).book(match);
}

/**
 * Books the games that were played since the last call. One of them may have been killed between
 * saving its record and its chips, or may have ended while the database was out of reach.
 */
export function bookRecentGames(description: Description): void {
  const { game } = description;
  const [key, now] = [`${game.name} booked until`, Date.now()];
  const since = readState((database) => readDocument(database, key));
  const recent =
    since === undefined ? oldUnbookedGames() : gamesChangedSince(game.name, Number(since));
  for (const path of new Set([...recent, lastGamePath()])) {
    // A record that is gone, damaged or of another game has nothing to book.
    const match = path && bestEffort(() => fromRecord(game, readRecord(path)));
    if (match) bookGame(match, description);
  }
  updateState((database) => writeDocument(database, key, `${now - CLOCK_MARGIN_MILLISECONDS}`));
}
