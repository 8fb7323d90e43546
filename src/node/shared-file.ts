// Files that change at their end, move by move, while several processes may have them open.
// Rewriting one whole each time would cost the square of its length, so its end is replaced in
// place, under a lock and behind a rollback journal.

import * as fs from 'node:fs';
import { createRequire } from 'node:module';
import { basename, dirname, join } from 'node:path';
import type * as Lockfile from 'proper-lockfile';
import * as v from 'valibot';
import { retrying, targetOf } from './files.ts';

/** The least that proper-lockfile allows. A lock is held for one write. */
const STALE_MILLISECONDS = 2000;
const LOCK_WAIT_MILLISECONDS = 10_000;

let lockfile: typeof Lockfile | undefined;

function loadLockfile(): typeof Lockfile {
  const require = createRequire(import.meta.url);
  const loaded = require('proper-lockfile');
  // It catches signals to free its locks. Ours are never held while a handler could run, and with
  // one installed Ctrl-C would wait for a search to end.
  createRequire(require.resolve('proper-lockfile'))('signal-exit').unload();
  // That also undid Node's ignoring this signal, without which a file size limit ends the process.
  if (process.platform !== 'win32') process.on('SIGXFSZ', () => {});
  return loaded;
}

function beside(path: string, kind: 'lock' | 'journal'): string {
  const target = targetOf(path);
  return join(dirname(target), `.${basename(target)}.${kind}`);
}

/** Runs `work` while no other Tapis writes the file, and after undoing any write that was cut off. */
export function withLock<Result>(path: string, work: () => Result): Result {
  lockfile ??= loadLockfile();
  const { lockSync } = lockfile;
  const options = {
    lockfilePath: beside(path, 'lock'),
    realpath: false,
    stale: STALE_MILLISECONDS,
  };
  const release = retrying(['ELOCKED'], LOCK_WAIT_MILLISECONDS, () => lockSync(path, options));
  try {
    rollBack(path);
    return work();
  } finally {
    release();
  }
}

/** Clears up after a writer that was killed. Only if no other is `running` is a lock sure to be its. */
export function repair(path: string, running = true): void {
  const lock = beside(path, 'lock');
  if (!running) fs.rmSync(lock, { recursive: true, force: true });
  if (fs.existsSync(lock) || fs.existsSync(beside(path, 'journal'))) withLock(path, () => {});
}

/** Changes whenever the file does. An empty file, like a missing one, has none. */
export function stampOf(path: string): string | undefined {
  const stats = fs.statSync(path, { bigint: true, throwIfNoEntry: false });
  return stats?.isFile() && stats.size ? `${stats.ino} ${stats.size} ${stats.mtimeNs}` : undefined;
}

/** Puts `after` in the place of `before`, the file's end from `offset` on. Needs the lock. */
export function replaceEnd(path: string, offset: number, before: Buffer, after: Buffer): void {
  const journal = beside(path, 'journal');
  const entry = { offset, before: before.toString('latin1'), after: after.toString('latin1') };
  try {
    fs.writeFileSync(journal, JSON.stringify(entry), { flush: true });
    writeEnd(path, offset, after);
  } catch (error) {
    rollBack(path);
    throw error;
  }
  fs.unlinkSync(journal);
}

function writeEnd(path: string, offset: number, end: Buffer): void {
  const file = fs.openSync(path, 'r+');
  try {
    for (let done = 0; done < end.length; ) {
      done += fs.writeSync(file, end, done, end.length - done, offset + done);
    }
    fs.ftruncateSync(file, offset + end.length);
    fs.fdatasyncSync(file);
  } finally {
    fs.closeSync(file);
  }
}

const journalSchema = v.pipe(
  v.string(),
  v.parseJson(),
  v.object({ offset: v.number(), before: v.string(), after: v.string() }),
);

function rollBack(path: string): void {
  const journal = beside(path, 'journal');
  if (!fs.existsSync(journal)) return;
  // A journal that is incomplete was cut off before the file was touched.
  const entry = v.safeParse(journalSchema, fs.readFileSync(journal, 'utf8'));
  if (entry.success && fs.existsSync(path)) {
    const { offset, before, after } = entry.output;
    const end = fs.readFileSync(path).toString('latin1', offset);
    // Anything but a mixture of the two was put there since, by someone else, and stays.
    const mixed = [...end].every((byte, at) => [before[at], after[at], '\0'].includes(byte));
    if (mixed && end !== '' && end !== before && end !== after) {
      writeEnd(path, offset, Buffer.from(before, 'latin1'));
    }
  }
  fs.unlinkSync(journal);
}
