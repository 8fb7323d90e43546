import * as fs from 'node:fs';
import { constants, homedir } from 'node:os';
import { dirname, isAbsolute, join } from 'node:path';
import { getBOMEncoding, TextDecoder } from '@exodus/bytes/encoding-lite.js';
import { InputError } from '../core/errors.ts';
import { labelled, printable, type Text, text, verbatim } from '../core/text.ts';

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

const full = text('the disk is full', 'le disque est plein', 'der Datenträger ist voll');
const damaged = text(
  'the database is damaged',
  'la base de données est abîmée',
  'die Datenbank ist beschädigt',
);

const noFolder = text(
  'its folder cannot be created: the disk is read-only or full',
  'impossible de créer son dossier : le disque est en lecture seule ou plein',
  'der Ordner lässt sich nicht anlegen: der Datenträger ist schreibgeschützt oder voll',
);
const notUnicode = text(
  'the file is not in UTF-8: open it in a text editor, and save it with the encoding "UTF-8"',
  "le fichier n'est pas en UTF-8 : ouvrez-le dans un éditeur de texte et enregistrez-le avec l'encodage « UTF-8 »",
  'die Datei ist nicht in UTF-8: öffne sie in einem Texteditor und speichere sie mit der Codierung «UTF-8»',
);

const CAUSES: Readonly<Record<string, Text>> = {
  ENOENT: missing,
  ENOTDIR: missing,
  EACCES: noAccess,
  EPERM: noAccess,
  EISDIR: notAFile,
  EROFS: text(
    'the disk is read-only',
    'le disque est en lecture seule',
    'der Datenträger ist schreibgeschützt',
  ),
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

function causeOf(error: unknown): Text {
  if (error instanceof InputError) return error.text;
  const { message, syscall, systemErrno } = error as NodeJS.ErrnoException & {
    systemErrno?: number;
  };
  const code = errorCode(error);
  // Node's recursive mkdir reports both of these faults as a missing folder.
  if (syscall === 'mkdir' && code === 'ENOENT') return noFolder;
  if (code === 'SQLITE_IOERR' && systemErrno === constants.errno.ENOSPC) return full;
  return CAUSES[code] ?? verbatim(message);
}

/** Names a file and what is wrong with it. The error keeps its `errorCode`. */
export function fileError(path: string, error: unknown): InputError {
  const named = new InputError(labelled(verbatim(printable(path)), causeOf(error)));
  return Object.assign(named, { code: errorCode(error) });
}

/** Where the platform keeps a user's application state. */
export function stateFolder(): string {
  const { XDG_STATE_HOME, LOCALAPPDATA } = process.env;
  if (XDG_STATE_HOME && isAbsolute(XDG_STATE_HOME)) return join(XDG_STATE_HOME, 'tapis');
  if (process.platform === 'win32' && LOCALAPPDATA) return join(LOCALAPPDATA, 'tapis');
  if (process.platform === 'darwin') return join(homedir(), 'Library/Application Support/tapis');
  return join(homedir(), '.local/state/tapis');
}

/** A file's bytes, or nothing if there are more than `limit`. It also works on pipes and devices. */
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

/** Text in UTF-8, or in UTF-16 with a byte order mark. Any other encoding is refused. */
export function decode(bytes: Uint8Array): string {
  const decoder = new TextDecoder(getBOMEncoding(bytes) ?? 'utf-8', { fatal: true });
  try {
    const decoded = decoder.decode(bytes);
    // Without its mark, UTF-16 can pass for UTF-8 with a zero after each letter.
    if (!decoded.includes('\0')) return decoded;
  } catch (error) {
    if (!(error instanceof TypeError)) throw error;
  }
  throw new InputError(notUnicode);
}

/** A value that changes whenever the file does. An empty, missing or unreadable file has none. */
export function stampOf(path: string): string | undefined {
  const stats = bestEffort(() => fs.statSync(path, { bigint: true }));
  return stats?.isFile() && stats.size ? `${stats.ino} ${stats.size} ${stats.mtimeNs}` : undefined;
}

/** Retries `work` for up to `milliseconds`, as long as it fails with one of these error codes. */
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

/** Ignores file errors. Use it only for housekeeping, where the next save would report the fault. */
export function bestEffort<Result>(work: () => Result): Result | undefined {
  try {
    return work();
  } catch (error) {
    if (error instanceof InputError || (error as NodeJS.ErrnoException).code) return undefined;
    throw error;
  }
}

/** Whether another process has this id. */
function isRunning(pid: number): boolean {
  try {
    return pid !== process.pid && process.kill(pid, 0);
  } catch (error) {
    return (error as NodeJS.ErrnoException).code === 'EPERM';
  }
}

const swept = new Set<string>();

/** Removes the temporary files of processes that were killed while they wrote. */
function removeDrafts(folder: string): void {
  swept.add(folder);
  for (const name of fs.readdirSync(folder)) {
    const pid = /^\.tapis-(\d+)\.tmp$/.exec(name)?.[1];
    if (pid && !isRunning(Number(pid))) fs.rmSync(join(folder, name), { force: true });
  }
}

/** Writes a file atomically: a crash leaves either the old content or the new. */
export function writeWhole(path: string, content: string | Uint8Array): void {
  // The rename must not replace a device, or a symbolic link in place of its target.
  const existing = fs.statSync(path, { throwIfNoEntry: false });
  if (existing && !existing.isFile()) throw new InputError(notAFile);
  const target = existing ? fs.realpathSync(path) : path;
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

/** Makes a rename in this folder survive a power cut. On Windows it has no effect. */
export function flushFolder(folder: string): void {
  const handle = bestEffort(() => fs.openSync(folder, 'r'));
  if (handle === undefined) return;
  bestEffort(() => fs.fsyncSync(handle));
  fs.closeSync(handle);
}
