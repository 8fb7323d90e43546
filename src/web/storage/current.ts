// The game in progress at each table. A tab keeps its own copy, so a reload brings back exactly
// what was on its screen; a new tab takes up the game that this device played last.

import { readStored, removeStored, storeGame } from './archive.ts';
import { deviceStore, tabStore } from './local.ts';
import { newId, parseSavedGame, type SavedGame } from './saved-game.ts';

const keyOf = (game: string): string => `current:${game}`;

/** Throws an `InputError` if there is such a game but it cannot be read. */
export function currentGame(game: string): SavedGame | undefined {
  const own = tabStore.read(keyOf(game));
  if (own !== undefined) return parseSavedGame(own);
  const id = deviceStore.read(keyOf(game));
  const json = id && readStored(id);
  const latest = json ? parseSavedGame(json) : undefined;
  return latest?.over ? undefined : latest;
}

/** Makes a game the one that this tab's table opens with. */
export function setCurrent(saved: SavedGame): void {
  tabStore.write(keyOf(saved.record.game), JSON.stringify(saved));
}

/** Clears the table. The game stays in the archive. */
export function forgetCurrent(game: string): void {
  tabStore.remove(keyOf(game));
  deviceStore.remove(keyOf(game));
}

export function deleteGame({ id, record }: SavedGame): void {
  removeStored(id);
  const key = keyOf(record.game);
  if (tabStore.read(key)?.includes(JSON.stringify(id))) tabStore.remove(key);
}

/**
 * Saves the game that followed `previous`, and returns it as saved. If another tab has written to
 * that game meanwhile, this tab's line of play goes on under a new id, and both are kept.
 */
export function saveCurrent(
  next: SavedGame,
  previous: SavedGame | undefined,
  worthArchiving: boolean,
): SavedGame {
  const stored = previous && readStored(previous.id);
  const stillOurs = previous && (stored === undefined || stored === JSON.stringify(previous));
  const saved = { ...next, id: stillOurs ? previous.id : newId() };
  setCurrent(saved);
  if (worthArchiving || stored !== undefined) {
    storeGame(saved);
    deviceStore.write(keyOf(saved.record.game), saved.id);
  }
  return saved;
}

/** A finished game is still there after a reload, but not when the person comes back to play. */
export function leaveTable(game: string): void {
  if (peekCurrent(game)?.over) tabStore.remove(keyOf(game));
}

/** For pages that only mention the game. Its own table reports it if it is unreadable. */
export function peekCurrent(game: string): SavedGame | undefined {
  try {
    return currentGame(game);
  } catch {
    return undefined;
  }
}
