import { join } from 'node:path';
import { DatabaseSync } from '@photostructure/sqlite';

/** Runs a statement on the tables' database in a folder, beside the server, and gives its rows. */
export function sql(
  folder: string,
  statement: string,
  ...values: unknown[]
): Record<string, unknown>[] {
  const database = new DatabaseSync(join(folder, 'tables.sqlite'), { timeout: 60_000 });
  try {
    return database.prepare(statement).all(...values);
  } finally {
    database.close();
  }
}

/** Rewrites the last stored move that starts with a word, as a dishonest host might. */
export function changeMove(folder: string, word: string, change: (move: string) => string): void {
  const query =
    "SELECT number, entry ->> 'move' AS move FROM entries WHERE move LIKE ? ORDER BY number DESC";
  const [{ number, move }] = sql(folder, query, `${word} %`);
  const update = "UPDATE entries SET entry = json_set(entry, '$.move', ?) WHERE number = ?";
  sql(folder, update, change(move), number);
}
