import { InputError } from '../../core/errors.ts';
import type { Text } from '../../core/text.ts';
import { askToPersist, deviceStore, type Store } from './local.ts';
import { readGame, removeGame, writeGame } from './pieces.ts';
import { parseSavedGame, type SavedGame } from './saved-game.ts';

// Each game has a key of its own and there is no index, so tabs have nothing to fight over.
export const GAME_PREFIX = 'game:';

/** Stored text that is no game. It is left as it is, unless the person deletes it. */
export interface Unreadable {
  readonly id: string;
  readonly json: string;
  readonly cause: Text;
}

export function isStored(id: string): boolean {
  return deviceStore.read(GAME_PREFIX + id) !== undefined;
}

/** Whether this very save is the stored one, told without reading a long game. */
export function isLastSave({ id, updated }: SavedGame): boolean {
  return deviceStore.read(GAME_PREFIX + id)?.includes(`"updated":${updated},`) ?? false;
}

export function readStored(id: string): string | undefined {
  return readGame(deviceStore, GAME_PREFIX + id);
}

/** Says whether the device has stored it. */
export function storeGame(game: SavedGame, store: Store = deviceStore): boolean {
  askToPersist();
  return writeGame(store, GAME_PREFIX + game.id, game);
}

export function removeStored(id: string): void {
  removeGame(deviceStore, GAME_PREFIX + id);
}

/** All that this browser holds, the latest game first. */
export function readArchive(): { games: SavedGame[]; unreadable: Unreadable[] } {
  const games: SavedGame[] = [];
  const unreadable: Unreadable[] = [];
  for (const key of deviceStore.keys().filter((key) => key.startsWith(GAME_PREFIX))) {
    const id = key.slice(GAME_PREFIX.length);
    const json = readStored(id) ?? '';
    try {
      games.push({ ...parseSavedGame(json), id });
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      unreadable.push({ id, json, cause: error.text });
    }
  }
  return { games: games.sort((a, b) => b.updated - a.updated), unreadable };
}
