import { copyFileSync, existsSync } from 'node:fs';
import { join } from 'node:path';
import { DatabaseSync } from '@photostructure/sqlite';
import { scratchFolder } from './run.ts';

/** The chips that a user's database holds. It reads a copy, since SQLite cannot follow `/proc/PID/root`. */
export function chipsIn(home) {
  const [original, copy] = [join(home, 'tapis/tapis.sqlite'), join(scratchFolder(), 'copy')];
  for (const suffix of ['', '-wal']) {
    if (existsSync(original + suffix)) copyFileSync(original + suffix, copy + suffix);
  }
  const database = new DatabaseSync(copy);
  const { won } = database.prepare('SELECT total(chips) AS won FROM ledger').get();
  database.close();
  return 1000 + won;
}
