// Reads the files that versions before 0.3.0 kept in the state folder. It never changes them.

import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import * as v from 'valibot';
import { decode, fileError, stateFolder } from './files.ts';

const journalSchema = v.pipe(
  v.string(),
  v.parseJson(),
  v.object({ offset: v.number(), before: v.string() }),
);

/**
 * Parses a file. Those versions rewrote the end of a file in place, and kept a rollback journal.
 * If a crash left the file unreadable, this parses it as it was before the interrupted write.
 */
export function parseOrRollBack<Result>(
  path: string,
  bytes: Buffer,
  parse: (json: string) => Result,
): Result {
  try {
    return parse(decode(bytes));
  } catch (error) {
    const file = join(dirname(path), `.${basename(path)}.journal`);
    const journal = v.safeParse(journalSchema, existsSync(file) && readFileSync(file, 'utf8'));
    if (!journal.success) throw error;
    const { offset, before } = journal.output;
    return parse(decode(Buffer.concat([bytes.subarray(0, offset), Buffer.from(before, 'latin1')])));
  }
}

/** Parses `NAME.json` of the state folder, if it is there. An error names the file. */
export function readOldFile<Result>(
  name: string,
  parse: (json: string) => Result,
): Result | undefined {
  const path = join(stateFolder(), `${name}.json`);
  try {
    return existsSync(path) ? parseOrRollBack(path, readFileSync(path), parse) : undefined;
  } catch (error) {
    throw fileError(path, error);
  }
}

/** The records of the games that were killed, or ended before their chips could be saved. */
export function oldUnbookedGames(): string[] {
  const folder = join(stateFolder(), 'playing');
  const notes = existsSync(folder) ? readdirSync(folder) : [];
  return notes.map((note) => readFileSync(join(folder, note), 'utf8'));
}
