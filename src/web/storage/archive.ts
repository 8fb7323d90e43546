import { InputError } from '../../core/errors.ts';
import type { Text } from '../../core/text.ts';
import { deviceStore } from './local.ts';
import { parseSavedGame, type SavedGame } from './saved-game.ts';

// Each game has a key of its own and there is no index, so tabs have nothing to fight over.
const PREFIX = 'game:';

/** Stored text that is no game. It is left as it is, unless the person deletes it. */
export interface Unreadable {
  readonly id: string;
  readonly json: string;
  readonly cause: Text;
}

export function readStored(id: string): string | undefined {
  return deviceStore.read(PREFIX + id);
}

export function storeGame(game: SavedGame): void {
  deviceStore.write(PREFIX + game.id, JSON.stringify(game));
}

export function removeStored(id: string): void {
  deviceStore.remove(PREFIX + id);
}

/** All that this browser holds, the latest game first. */
export function readArchive(): { games: SavedGame[]; unreadable: Unreadable[] } {
  const games: SavedGame[] = [];
  const unreadable: Unreadable[] = [];
  for (const key of deviceStore.keys().filter((key) => key.startsWith(PREFIX))) {
    const id = key.slice(PREFIX.length);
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
