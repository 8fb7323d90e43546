// Books what a match carries over, such as a casino game's chips, in the terminal's database.

import { InputError, valueOrError } from '../core/errors.ts';
import type { Match } from '../core/match.ts';
import { fromRecord } from '../core/record.ts';
import type { Text } from '../core/text.ts';
import type {
  Account,
  Booking,
  Carryover,
  LedgerChange,
  StoredLedger,
} from '../games/carryover.ts';
import type { Description } from '../games/description.ts';
import type { Database } from './database.ts';
import { bestEffort } from './files.ts';
import { oldUnbookedGames, readOldFile } from './old-files.ts';
import { gamesChangedSince, lastGamePath, readRecord } from './saved-games.ts';
import { readDocument, readState, updateState, writeDocument } from './state-database.ts';

/** Some file systems round a file's modification time by this much. */
const CLOCK_MARGIN_MILLISECONDS = 2000;

/** The balance, with the rows that an account needs for its next booking, or else with all rows. */
function readLedger(database: Database, name: string, account?: Account): StoredLedger {
  const balance = readDocument(database, name);
  const rows = account
    ? database
        .prepare('SELECT * FROM ledger WHERE game = ? AND round >= ?')
        .all(account.game, account.fromRound)
    : database.prepare('SELECT * FROM ledger').all();
  return {
    balance: balance === undefined ? undefined : JSON.parse(balance),
    rows: rows.map((row) => ({ ...row, shoe: row.shoe ?? undefined, end: row.end ?? undefined })),
  };
}

function writeLedger(database: Database, name: string, change: LedgerChange): void {
  const replace = database.prepare('REPLACE INTO ledger VALUES (?, ?, ?, ?, ?, ?)');
  for (const { game, round, id, chips, shoe, end } of change.rows) {
    replace.run(game, round, id, chips, shoe ?? null, end ?? null);
  }
  writeDocument(database, name, JSON.stringify(change.balance));
}

/** Books the rounds of one match. */
export class Bookkeeper {
  /** Whether another copy of the game has played these cards, so that this match must stop. */
  isStale = false;
  private readonly carryover: Carryover<unknown, unknown>;
  private readonly account: Account;
  /** What the person should be told is added to this list. */
  private readonly remarks: Text[];
  private isImportDue = true;

  constructor(carryover: Carryover<unknown, unknown>, account: Account, remarks: Text[] = []) {
    this.carryover = carryover;
    this.account = account;
    this.remarks = remarks;
  }

  /**
   * Books the match, unless it is stale. `saveRecord` runs under the same lock, and returns whether
   * the move stands. Throws an `InputError` if the database cannot be written.
   */
  book(match: Match, saveRecord: () => boolean = () => true): void {
    const { account, carryover } = this;
    try {
      updateState((database) => {
        if (this.isImportDue) this.importOldFile(database);
        const booking = this.prepare(match, readLedger(database, carryover.name, account));
        if (booking.stale || !saveRecord()) return undefined;
        if (booking.change) writeLedger(database, carryover.name, booking.change);
        return booking;
      })?.committed();
      this.isImportDue = false;
    } catch (error) {
      // A database that cannot be written can often be read, and the screen needs the chips.
      const stored = bestEffort(() => readState((it) => readLedger(it, carryover.name, account)));
      if (stored?.balance) this.prepare(match, stored);
      throw error;
    }
  }

  private prepare(match: Match, stored: StoredLedger): Booking {
    const booking = this.account.book(match, stored);
    this.isStale ||= booking.stale;
    this.remarks.push(...booking.remarks);
    return booking;
  }

  /** Imports an earlier version's bankroll file, once. If it is unreadable, the next game retries. */
  private importOldFile(database: Database): void {
    const { name, parse, merge } = this.carryover;
    const marker = `imported ${name}`;
    if (readDocument(database, marker)) return;
    const rows = valueOrError(() => readOldFile(name, parse));
    if (rows instanceof InputError) {
      this.isImportDue = false;
      this.remarks.push(rows.text);
    } else if (rows) {
      const change = merge(readLedger(database, name), rows);
      if (change) writeLedger(database, name, change);
      writeDocument(database, marker, 'true');
    }
  }
}

/** Books a game without playing on. Throws an `InputError` if the database cannot be written. */
export function bookGame(match: Match, { carryover }: Description): void {
  const account = carryover?.open(match);
  if (carryover && account) new Bookkeeper(carryover, account).book(match);
}

/**
 * Books the games that were played since the last call. One of them may have been killed between
 * saving its record and its chips, or may have ended while the database could not be written.
 */
export function bookRecentGames(description: Description): void {
  const { game } = description;
  const [key, now] = [`${game.name} booked until`, Date.now()];
  const since = readState((database) => readDocument(database, key));
  const recent =
    since === undefined ? oldUnbookedGames() : gamesChangedSince(game.name, Number(since));
  for (const path of new Set([...recent, lastGamePath()])) {
    // A record that is missing, damaged or of another game has nothing to book.
    const match = path && bestEffort(() => fromRecord(game, readRecord(path)));
    if (match) bookGame(match, description);
  }
  updateState((database) => writeDocument(database, key, `${now - CLOCK_MARGIN_MILLISECONDS}`));
}
