// "Open a file" takes whatever the app or the terminal has written: an export, a record or a slate.

import { getBOMEncoding } from '@exodus/bytes/encoding-browser.js';
import { InputError } from '../../core/errors.ts';
import { parseRecord } from '../../core/record.ts';
import { toSavedGame } from '../play/saving.ts';
import { sceneOf } from '../play/scene.ts';
import type { Route } from '../shell/router.ts';
import { isBackup, readBackup } from '../storage/backup.ts';
import { documentKeyOf } from '../storage/documents.ts';
import { addGame, listGames, readGame, revised, summaryOf } from '../storage/games.ts';
import { type Restored, restore } from '../storage/restore.ts';
import { openRecord } from './past-game.ts';
import { words } from './words.ts';

/** An export of 100,000 games of Jass fits. A browser could not hold a much longer text. */
const MAX_EXPORT_BYTES = 500_000_000;
/** This is more than any record or slate can have. */
const MAX_FILE_BYTES = 40_000_000;
/** Anything longer is left to the reader of records, which refuses it without parsing it. */
const MAX_DOCUMENT_LENGTH = 1_000_000;

async function textOf(file: Blob): Promise<string> {
  const start = new Uint8Array(await file.slice(0, 1000).arrayBuffer());
  const encoding = getBOMEncoding(start) ?? 'utf-8';
  const opening = new TextDecoder(encoding).decode(start);
  if (/^[^{]/.test(opening.trim())) throw new InputError(words.notFromTapis);
  const isExport = isBackup(opening);
  const limit = isExport ? MAX_EXPORT_BYTES : MAX_FILE_BYTES;
  if (file.size > limit) throw new InputError(words.tooLarge(limit / 1e6));
  const bytes = await file.arrayBuffer();
  try {
    // With `stream`, a file that was cut off in the middle of a letter is still read.
    return new TextDecoder(encoding, { fatal: true }).decode(bytes, { stream: true });
  } catch {
    throw new InputError(words.notUnicode);
  }
}

/** Adds a record to the history, unless the same game is there already. Returns its id. */
async function importRecord(json: string): Promise<string> {
  const { loaded, match } = await openRecord(parseRecord(json));
  const saved = toSavedGame(loaded, match, sceneOf(match));
  // Parsing puts the keys in a fixed order, and drops those that are undefined.
  const canonical = (record: unknown): string =>
    JSON.stringify(parseRecord(JSON.stringify(record)));
  const { allMoves } = summaryOf(revised(saved));
  for (const { id } of (await listGames()).filter((game) => game.allMoves === allMoves)) {
    const twin = await readGame(id);
    if (twin && canonical(twin.record) === canonical(saved.record)) return id;
  }
  await addGame(saved);
  return saved.id;
}

/** Returns the page that shows a record, or else a report of what was added. Throws an `InputError`. */
export async function openFile(
  file: Blob,
  onProgress?: (count: number) => void,
): Promise<Route | Restored> {
  const json = await textOf(file);
  if (isBackup(json)) {
    const { items, fault } = readBackup(json);
    return { ...(await restore(items, onProgress)), fault };
  }
  const key = json.length > MAX_DOCUMENT_LENGTH ? undefined : await documentKeyOf(json);
  if (key !== undefined) return restore([[key, json.trim()]]);
  return { page: 'replay', id: await importRecord(json) };
}
