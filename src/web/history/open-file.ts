// "Open a file" takes whatever the app or the terminal has written: an export, a record or a slate.

import { getBOMEncoding } from '@exodus/bytes/encoding-browser.js';
import { InputError } from '../../core/errors.ts';
import { parseRecord } from '../../core/record.ts';
import { toSavedGame } from '../play/saving.ts';
import { sceneOf } from '../play/scene.ts';
import type { Route } from '../shell/router.ts';
import { entriesInFormat1, entriesInLines, hasLines, isBackup } from '../storage/backup.ts';
import { documentKeyOf } from '../storage/documents.ts';
import { addGame, listGames, readGame, revised, summaryOf } from '../storage/games.ts';
import { type Restored, restore } from '../storage/restore.ts';
import { openRecord } from './past-game.ts';
import { words } from './words.ts';

/** For a file that is read whole. It is more than a record, or an export of format 1, can have. */
const MAX_FILE_BYTES = 40_000_000;
/** For one line of an export. The longest holds the bankroll, at about 100 characters a round. */
const MAX_LINE_LENGTH = 200_000_000;
/** Anything longer is left to the reader of records, which refuses nonsense without parsing it. */
const MAX_DOCUMENT_LENGTH = 1_000_000;
const CHUNK_BYTES = 1_000_000;

async function* chunksOf(file: Blob): AsyncGenerator<string> {
  const mark = new Uint8Array(await file.slice(0, 3).arrayBuffer());
  const decoder = new TextDecoder(getBOMEncoding(mark) ?? 'utf-8', { fatal: true });
  for (let from = 0; from < file.size; from += CHUNK_BYTES) {
    const bytes = await file.slice(from, from + CHUNK_BYTES).arrayBuffer();
    try {
      yield decoder.decode(bytes, { stream: from + CHUNK_BYTES < file.size });
    } catch {
      throw new InputError(words.notUnicode);
    }
  }
}

async function* linesOf(file: Blob): AsyncGenerator<string> {
  let rest = '';
  for await (const chunk of chunksOf(file)) {
    const [first = '', ...lines] = chunk.split('\n');
    rest += first;
    for (const line of lines) {
      yield rest;
      rest = line;
    }
    if (rest.length > MAX_LINE_LENGTH) throw new InputError(words.tooLarge(MAX_LINE_LENGTH / 1e6));
  }
  yield rest;
}

async function textOf(file: Blob): Promise<string> {
  if (file.size > MAX_FILE_BYTES) throw new InputError(words.tooLarge(MAX_FILE_BYTES / 1e6));
  let whole = '';
  for await (const chunk of chunksOf(file)) whole += chunk;
  return whole;
}

/** Adds a record to the history, unless the same game is there already. Gives its id. */
async function importRecord(json: string): Promise<string> {
  const { loaded, match } = await openRecord(parseRecord(json));
  const saved = toSavedGame(loaded, match, sceneOf(match));
  // Parsing gives the keys their order, and leaves out what is undefined.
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

/** Gives the page that shows a record, or else what was added. Throws an `InputError`. */
export async function openFile(
  file: Blob,
  onProgress?: (count: number) => void,
): Promise<Route | Restored> {
  const { value: start = '' } = await chunksOf(file).next();
  if (hasLines(start)) return restore(entriesInLines(linesOf(file)), onProgress);
  const json = await textOf(file);
  if (isBackup(json)) return restore(entriesInFormat1(json), onProgress);
  const key = json.length > MAX_DOCUMENT_LENGTH ? undefined : await documentKeyOf(json);
  if (key !== undefined) return restore([[key, json.trim()]]);
  return { page: 'replay', id: await importRecord(json) };
}
