import { legacyHookDecode } from '@exodus/bytes/encoding-browser.js';
import { InputError } from '../../core/errors.ts';
import { formatRecord, parseRecord } from '../../core/record.ts';
import { toSavedGame } from '../play/saving.ts';
import { sceneOf } from '../play/scene.ts';
import { readArchive, storeGame } from '../storage/archive.ts';
import { MAX_BACKUP_BYTES } from '../storage/backup.ts';
import type { SavedGame } from '../storage/saved-game.ts';
import { openRecord } from './past-game.ts';
import { words } from './words.ts';

export async function textOf(file: File): Promise<string> {
  if (file.size > MAX_BACKUP_BYTES) throw new InputError(words.tooLarge(MAX_BACKUP_BYTES / 1e6));
  return legacyHookDecode(new Uint8Array(await file.arrayBuffer()));
}

/** Adds a record to the history, unless the same game is there already. */
export async function importRecord(json: string): Promise<SavedGame> {
  const { loaded, match } = await openRecord(parseRecord(json));
  const saved = toSavedGame(loaded, match, sceneOf(match));
  // As it will be read back, where keys have their order and nothing is undefined.
  const written = JSON.stringify(parseRecord(JSON.stringify(saved.record)));
  const twin = readArchive().games.find(({ record }) => JSON.stringify(record) === written);
  if (!twin) storeGame(saved);
  return twin ?? saved;
}

/** A time for a file's name, on the person's own clock. */
export function stamp(time: number): string {
  const at = new Date(time);
  const parts = [at.getFullYear(), at.getMonth() + 1, at.getDate(), at.getHours(), at.getMinutes()];
  return parts.map((part) => `${part}`.padStart(2, '0')).join('-');
}

export function downloadGame({ record, updated }: SavedGame): void {
  download(`${record.game}-${stamp(updated)}.json`, formatRecord(record));
}

/** Long enough for any browser to have begun the download. */
const LINK_LIFE_MS = 60_000;

export function download(name: string, json: string): void {
  const href = URL.createObjectURL(new Blob([json], { type: 'application/json' }));
  Object.assign(document.createElement('a'), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), LINK_LIFE_MS);
}
