// Stores what a person carries from one match to the next: the casino's chips, one row a round.

import type { Match } from '../../core/match.ts';
import type {
  Account,
  Booking,
  Carryover,
  LedgerChange,
  LedgerRow,
} from '../../games/carryover.ts';
import type { Transaction } from './database.ts';

export type AnyCarryover = Carryover<unknown, unknown>;

/** A match as it stands, and the account that books its rounds. */
export interface Bookable {
  readonly carryover: AnyCarryover;
  readonly account: Account;
  readonly match: Match;
}

async function putChange(
  transaction: Transaction,
  { name }: AnyCarryover,
  { balance, rows }: LedgerChange,
): Promise<void> {
  const ledger = transaction.objectStore('ledger');
  await Promise.all([
    transaction.objectStore('balances').put(balance, name),
    ...rows.map((row) => ledger.put(row)),
  ]);
}

export async function book(
  transaction: Transaction,
  { carryover, account, match }: Bookable,
): Promise<Booking> {
  // An array sorts after every number.
  const rounds = IDBKeyRange.bound([account.game, account.fromRound], [account.game, []]);
  const [balance, rows] = await Promise.all([
    transaction.objectStore('balances').get(carryover.name),
    transaction.objectStore('ledger').getAll(rounds),
  ]);
  const booking = account.book(match, { balance, rows });
  if (booking.change) await putChange(transaction, carryover, booking.change);
  return booking;
}

/** Adds the rounds that the ledger lacks, and returns whether there were any. */
export async function mergeRows(
  transaction: Transaction,
  carryover: AnyCarryover,
  imported: readonly LedgerRow[],
): Promise<boolean> {
  const [balance, rows] = await Promise.all([
    transaction.objectStore('balances').get(carryover.name),
    transaction.objectStore('ledger').getAll(),
  ]);
  const change = carryover.merge({ balance, rows }, imported);
  if (change) await putChange(transaction, carryover, change);
  return change !== undefined;
}
