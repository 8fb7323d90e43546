// Stores what a person carries from one match to the next: the casino's chips, one row a round.

import type { Carryover, LedgerChange, StoredLedger } from '../../games/carryover.ts';
import type { Transaction } from './database.ts';

export type AnyCarryover = Carryover<unknown, unknown>;

/** Passes the balance and the rows in `range` to `update`, and writes the change that it returns. */
export async function updateLedger<Result extends { readonly change: LedgerChange | undefined }>(
  transaction: Transaction,
  name: string,
  update: (stored: StoredLedger) => Result,
  range?: IDBKeyRange,
): Promise<Result> {
  const [balances, ledger] = [
    transaction.objectStore('balances'),
    transaction.objectStore('ledger'),
  ];
  const result = update({ balance: await balances.get(name), rows: await ledger.getAll(range) });
  if (result.change) {
    const { balance, rows } = result.change;
    await Promise.all([balances.put(balance, name), ...rows.map((row) => ledger.put(row))]);
  }
  return result;
}
