import * as fs from 'node:fs';
import { createRequire } from 'node:module';
import { homedir } from 'node:os';
import { dirname, isAbsolute, join } from 'node:path';
import { InputError } from '../core/errors.ts';
import { labelled, printable, type Text, text, verbatim } from '../core/text.ts';

const require = createRequire(import.meta.url);

const PAUSE_MILLISECONDS = 5;
const RENAME_MILLISECONDS = 1000;

const noAccess = text('permission denied', 'accès refusé', 'Zugriff verweigert');
const missing = text(
  'no such file or folder',
  'fichier ou dossier introuvable',
  'Datei oder Ordner nicht gefunden',
);
const notAFile = text('not a regular file', "ce n'est pas un fichier", 'keine normale Datei');
const busy = text(
  'in use by another program',
  'utilisé par un autre programme',
  'von einem anderen Programm belegt',
);

const readOnly = text(
  'the disk is read-only',
  'le disque est en lecture seule',
  'schreibgeschützt',
);
const full = text('the disk is full', 'le disque est plein', 'der Datenträger ist voll');
const damaged = text(
  'the database is damaged',
  'la base de données est abîmée',
  'die Datenbank ist beschädigt',
);

const CAUSES: Readonly<Record<string, Text>> = {
  ENOENT: missing,
  ENOTDIR: missing,
  EACCES: noAccess,
  EPERM: noAccess,
  EISDIR: notAFile,
  EROFS: readOnly,
  ENOSPC: full,
  EDQUOT: text(
    'the disk quota is used up',
    'le quota du disque est épuisé',
    'das Speicherkontingent ist erschöpft',
  ),
  EFBIG: text(
    'the file size limit is reached',
    'la taille maximale de fichier est atteinte',
    'die maximale Dateigrösse ist erreicht',
  ),
  EBUSY: busy,
  ELOCKED: busy,
  SQLITE_BUSY: busy,
  SQLITE_FULL: full,
  SQLITE_READONLY: noAccess,
  SQLITE_CORRUPT: damaged,
  SQLITE_NOTADB: damaged,
};

/** The system's or SQLite's name for an error, such as `ENOENT` or `SQLITE_BUSY`. */
export function errorCode(error: unknown): string {
  const { code = '', sqliteCodeName } = error as { code?: string; sqliteCodeName?: string };
  // An extended name, such as SQLITE_BUSY_RECOVERY, begins with the primary one.
  return sqliteCodeName?.split('_', 2).join('_') ?? code;
}

/** Names a file and what is wrong with it, whether the system or Tapis found the fault. */
export function fileError(path: string, error: unknown): InputError {
  const known = error instanceof InputError ? error.text : CAUSES[errorCode(error)];
  const cause = known ?? verbatim((error as Error).message);
  return new InputError(labelled(verbatim(printable(path)), cause));
}

/** Where the platform keeps a user's application state. */
export function stateFolder(): string {
  const { XDG_STATE_HOME, LOCALAPPDATA } = process.env;
  if (XDG_STATE_HOME && isAbsolute(XDG_STATE_HOME)) return join(XDG_STATE_HOME, 'tapis');
  if (process.platform === 'win32' && LOCALAPPDATA) return join(LOCALAPPDATA, 'tapis');
  if (process.platform === 'darwin') return join(homedir(), 'Library/Application Support/tapis');
  return join(homedir(), '.local/state/tapis');
}

/** A file's bytes, or nothing if there are more than `limit`. An endless device is safe too. */
export function readUpTo(path: string, limit: number): Buffer | undefined {
  const file = fs.openSync(path, 'r');
  try {
    const stats = fs.fstatSync(file);
    if (stats.isFile()) return stats.size > limit ? undefined : fs.readFileSync(file);
    const buffer = Buffer.allocUnsafe(limit + 1);
    let length = 0;
    for (let count = -1; count !== 0 && length <= limit; length += count) {
      count = fs.readSync(file, buffer, length, buffer.length - length, null);
    }
    return length > limit ? undefined : buffer.subarray(0, length);
  } finally {
    fs.closeSync(file);
  }
}

/** Text in UTF-8, or as its byte order mark says. */
export function decode(bytes: Uint8Array): string {
  // Loading it takes a tenth of a command's start, which a new game should not pay.
  return require('@exodus/bytes/encoding-lite.js').legacyHookDecode(bytes);
}

/** A file's text; nothing if it is longer than `limit`. */
export function readText(path: string, limit: number): string | undefined {
  const bytes = readUpTo(path, limit);
  return bytes && decode(bytes);
}

/** Tries `work` again for so long, while it fails with one of these codes. */
export function retrying<Result>(
  codes: readonly string[],
  milliseconds: number,
  work: () => Result,
): Result {
  const end = performance.now() + milliseconds;
  for (;;) {
    try {
      return work();
    } catch (error) {
      if (!codes.includes(errorCode(error)) || performance.now() > end) throw error;
      Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, PAUSE_MILLISECONDS);
    }
  }
}

/** For housekeeping that no game depends on, where a disk's fault is reported by the save itself. */
export function bestEffort<Result>(work: () => Result): Result | undefined {
  try {
    return work();
  } catch (error) {
    if (error instanceof InputError || (error as NodeJS.ErrnoException).code) return undefined;
    throw error;
  }
}

/** With its parents. Node's `recursive` would report a read-only or full disk as a missing folder. */
export function makeFolder(path: string): void {
  if (fs.existsSync(path)) return;
  if (dirname(path) !== path) makeFolder(dirname(path));
  try {
    fs.mkdirSync(path);
  } catch (error) {
    if (!fs.existsSync(path)) throw error;
  }
}

/** Whether another process has this id. */
export function isRunning(pid: number): boolean {
  try {
    return pid !== process.pid && process.kill(pid, 0);
  } catch (error) {
    return (error as NodeJS.ErrnoException).code === 'EPERM';
  }
}

const swept = new Set<string>();

/** Removes the drafts of processes that were killed while they wrote. */
export function removeDrafts(folder: string): void {
  swept.add(folder);
  // An older Tapis named a draft after its file, which only in the state folder is sure to be ours.
  const ours = [folder, dirname(folder)].includes(stateFolder());
  const draft = ours ? /^\..+[.-](\d+)\.tmp$/ : /^\.tapis-(\d+)\.tmp$/;
  for (const name of fs.readdirSync(folder)) {
    const pid = draft.exec(name)?.[1];
    if (pid && !isRunning(Number(pid))) fs.rmSync(join(folder, name), { force: true });
  }
}

/** The file that a write to `path` is meant for. A rename would replace a link or a device. */
export function targetOf(path: string): string {
  const existing = fs.statSync(path, { throwIfNoEntry: false });
  if (existing && !existing.isFile()) throw new InputError(notAFile);
  return existing ? fs.realpathSync(path) : path;
}

/** Writes a file whole or not at all: a crash leaves either the old content or the new. */
export function writeWhole(path: string, content: string | Uint8Array): void {
  const target = targetOf(path);
  const existing = fs.statSync(target, { throwIfNoEntry: false });
  const folder = dirname(target);
  if (!swept.has(folder)) bestEffort(() => removeDrafts(folder));
  const draft = join(folder, `.tapis-${process.pid}.tmp`);
  try {
    fs.writeFileSync(draft, content, { flush: true, mode: existing?.mode });
    // On Windows a virus scanner holds a new file for a moment.
    retrying(['EPERM', 'EACCES', 'EBUSY'], RENAME_MILLISECONDS, () => fs.renameSync(draft, target));
  } catch (error) {
    if (fs.existsSync(draft)) fs.rmSync(draft);
    throw error;
  }
}
