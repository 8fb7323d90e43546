import * as fs from 'node:fs';
import { createRequire } from 'node:module';
import { homedir } from 'node:os';
import { basename, dirname, isAbsolute, join } from 'node:path';
import { InputError } from '../core/errors.ts';
import { labelled, printable, type Text, text, verbatim } from '../core/text.ts';

const noAccess = text('permission denied', 'accès refusé', 'Zugriff verweigert');
const missing = text(
  'no such file or folder',
  'fichier ou dossier introuvable',
  'Datei oder Ordner nicht gefunden',
);
const notAFile = text('not a regular file', "ce n'est pas un fichier", 'keine normale Datei');

const CAUSES: Readonly<Record<string, Text>> = {
  ENOENT: missing,
  ENOTDIR: missing,
  EACCES: noAccess,
  EPERM: noAccess,
  EISDIR: notAFile,
  EROFS: text('the disk is read-only', 'le disque est en lecture seule', 'schreibgeschützt'),
  ENOSPC: text('the disk is full', 'le disque est plein', 'der Datenträger ist voll'),
};

/** Names a file and what is wrong with it, whether the system or Tapis found the fault. */
export function fileError(path: string, error: unknown): InputError {
  const { code = '', message } = error as NodeJS.ErrnoException;
  const cause = error instanceof InputError ? error.text : (CAUSES[code] ?? verbatim(message));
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
export function readUpTo(path: string, limit: number): Uint8Array | undefined {
  const file = fs.openSync(path, 'r');
  try {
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

/** A file's text, in UTF-8 or as its byte order mark says; nothing if it is longer than `limit`. */
export function readText(path: string, limit: number): string | undefined {
  // Loading it takes a tenth of a command's start, which a new game should not pay.
  const { legacyHookDecode } = createRequire(import.meta.url)('@exodus/bytes/encoding-lite.js');
  const bytes = readUpTo(path, limit);
  return bytes && legacyHookDecode(bytes);
}

/** Writes a file whole or not at all: a crash leaves either the old content or the new. */
export function writeWhole(path: string, content: string): void {
  const existing = fs.statSync(path, { throwIfNoEntry: false });
  // A rename would replace a device or a link rather than write to it.
  if (existing && !existing.isFile()) throw new InputError(notAFile);
  const target = existing ? fs.realpathSync(path) : path;
  const draft = join(dirname(target), `.${basename(target)}.${process.pid}.tmp`);
  try {
    fs.writeFileSync(draft, content, { flush: true, mode: existing?.mode });
    fs.renameSync(draft, target);
  } catch (error) {
    if (fs.existsSync(draft)) fs.rmSync(draft);
    throw error;
  }
}
