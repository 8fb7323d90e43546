// The interface between a game that carries chips from one match to the next and the front end that
// stores them. The game does the arithmetic, and the store only reads and writes what it is given.

import type { Match } from '../core/match.ts';
import type { Text } from '../core/text.ts';

/** One round of one game. A store's primary key is `game`, `round` and `id`, in that order. */
export interface LedgerRow {
  /** The id that every copy of the game's record shares. */
  readonly game: string;
  /** The round's number in its game, from 1. */
  readonly round: number;
  /** A hash of the game's moves, up to this round's bet. */
  readonly id: string;
  /** What the round won or lost. While it is open, its stake as a negative number. */
  readonly chips: number;
  /** A hash of the shuffle that the round was dealt from. Rows imported from format 1 have none. */
  readonly shoe?: string | undefined;
  /** A hash of the game's moves, up to this round's end. An open round has none. */
  readonly end?: string | undefined;
}

/** The totals of all rows, stored beside them so that a move need not read them all. */
export interface Balance {
  /** This is negative if two games have staked the same chips at the same time. */
  readonly chips: number;
  /** The stake of the row that was written last, if that round is still open. */
  readonly staked: number;
  /** The number of rows. */
  readonly count: number;
}

/** What a store has read. It has no balance until its first row is written. */
export interface StoredLedger {
  readonly balance: Balance | undefined;
  readonly rows: readonly LedgerRow[];
}

/** What a store must write, in the transaction in which it read. A row replaces one with its key. */
export interface LedgerChange {
  readonly balance: Balance;
  readonly rows: readonly LedgerRow[];
}

export interface Booking {
  /**
   * Whether another copy of the game has already played these cards. If so, the latest move must be
   * neither saved nor shown, and the account cannot be used again.
   */
  readonly stale: boolean;
  readonly change: LedgerChange | undefined;
  /** What to tell the person, whether or not the change can be stored. */
  readonly remarks: readonly Text[];
  /** Call it once the transaction has succeeded. Otherwise the next booking repeats the change. */
  committed(): void;
}

/** Books the rounds of one match. */
export interface Account {
  /** `book` needs the stored rows of this game, from round `fromRound` on. */
  readonly game: string;
  readonly fromRound: number;
  /**
   * Books the match as it stands: once when it is opened, and then before each move is shown. It is
   * idempotent, and also updates the chips on show with what other matches have booked.
   */
  book(match: Match, stored: StoredLedger): Booking;
  /** The match to play and save, whose views show all of the person's chips. Call it once, after the first booking. */
  start(): Match;
}

/** What a person takes from one match to the next, such as a bankroll. */
export interface Carryover<Options, View> {
  /** Its name in a store and in an export. */
  readonly name: string;
  /** What to say when the stored data cannot be read. */
  readonly unreadable: Text;
  /** What to say when a stale match is replaced by a new one. */
  readonly stale: Text;
  /** `given` are the options that the person typed. A match that carries nothing over has no account. */
  open(match: Match, given?: Partial<Options>): Account | undefined;
  /** What the person should know if they leave the match here. */
  leaving(view: View): Text | undefined;
  /** Whether an endless match should now continue in a new record. Call it before a shuffle. */
  isFull(match: Match): boolean;
  /** The text of an export. */
  format(rows: readonly LedgerRow[]): string;
  /** Reads an export, or what an earlier version stored. Throws an `InputError`. */
  parse(json: string): LedgerRow[];
  /** The change that adds imported rows to the whole stored ledger, if they add anything. */
  merge(stored: StoredLedger, imported: readonly LedgerRow[]): LedgerChange | undefined;
}
