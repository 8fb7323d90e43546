import { legacyHookDecode } from '@exodus/bytes/encoding-browser.js';
import { InputError } from '../../core/errors.ts';
import type { Match } from '../../core/match.ts';
import {
  formatRecord,
  fromRecord,
  type GameRecord,
  MAX_RECORD_BYTES,
  parseRecord,
  recordWords,
} from '../../core/record.ts';
import { gameNamed } from '../../games/catalog.ts';
import { type LoadedGame, loadForWeb } from '../games/loaded-game.ts';
import { toSavedGame } from '../play/saving.ts';
import { sceneOf } from '../play/scene.ts';
import { readArchive, readStored, storeGame } from '../storage/archive.ts';
import { parseSavedGame, type SavedGame } from '../storage/saved-game.ts';
import { words } from './words.ts';

/** Replays a record through its game's rules. Throws an `InputError` if they refuse it. */
async function openRecord(record: GameRecord): Promise<{ loaded: LoadedGame; match: Match }> {
  const loaded = await loadForWeb(gameNamed(record.game));
  return { loaded, match: fromRecord(loaded.game, record) };
}

export interface OpenedGame {
  readonly saved: SavedGame;
  readonly loaded: LoadedGame;
  readonly match: Match;
}

/** A game of the history. Throws an `InputError` if it is missing or unreadable. */
export async function openStored(id: string): Promise<OpenedGame> {
  const json = readStored(id);
  if (json === undefined) throw new InputError(words.missing);
  const saved = parseSavedGame(json);
  return { saved, ...(await openRecord(saved.record)) };
}

/** Adds a record file to the history, unless the same game is there already. */
export async function importFile(file: File): Promise<SavedGame> {
  if (file.size > MAX_RECORD_BYTES) throw new InputError(recordWords.tooLarge);
  const json = legacyHookDecode(new Uint8Array(await file.arrayBuffer()));
  const { loaded, match } = await openRecord(parseRecord(json));
  const saved = toSavedGame(loaded, match, sceneOf(match));
  const written = formatRecord(saved.record);
  const twin = readArchive().games.find(({ record }) => formatRecord(record) === written);
  if (!twin) storeGame(saved);
  return twin ?? saved;
}

export function downloadGame({ record, updated }: SavedGame): void {
  const time = new Date(updated).toISOString().slice(0, 16).replace(/[T:]/g, '-');
  download(`${record.game}-${time}.json`, formatRecord(record));
}

/** Long enough for any browser to have begun the download. */
const LINK_LIFE_MS = 60_000;

export function download(name: string, json: string): void {
  const href = URL.createObjectURL(new Blob([json], { type: 'application/json' }));
  Object.assign(document.createElement('a'), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), LINK_LIFE_MS);
}
