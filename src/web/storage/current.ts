// The game in progress at each table. A tab keeps its own copy, so a reload brings back exactly
// what was on its screen; a new tab takes up the game that this device played last.

import { InputError } from '../../core/errors.ts';
import { readStored, removeStored, storeGame } from './archive.ts';
import { deviceStore, tabStore } from './local.ts';
import { newId, parseSavedGame, type SavedGame } from './saved-game.ts';

const keyOf = (game: string): string => `current:${game}`;

function parsed(json: string | undefined): SavedGame | undefined {
  return json === undefined ? undefined : parseSavedGame(json);
}

/** A table's game by its id. Like the next two, it throws an `InputError` for an unreadable one. */
export function findGame(game: string, id: string): SavedGame | undefined {
  const copies = [parsed(tabStore.read(keyOf(game))), parsed(readStored(id))];
  const [own, stored] = copies.map((it) =>
    it?.id === id && it.record.game === game ? it : undefined,
  );
  return own && stored && stored.updated > own.updated ? stored : (own ?? stored);
}

/** The games last played at a table: by this tab, then by any. */
function latestGames(game: string): SavedGame[] {
  const ids = [parsed(tabStore.read(keyOf(game)))?.id, deviceStore.read(keyOf(game))];
  return ids.flatMap((id) => (id && findGame(game, id)) || []);
}

/** The game last played at a table, finished or not. */
export function currentGame(game: string): SavedGame | undefined {
  return latestGames(game)[0];
}

export function gameInProgress(game: string): SavedGame | undefined {
  return latestGames(game).find(({ over }) => !over);
}

/** Makes a game the one that its table goes on with, in this tab and in any new one. */
export function setCurrent(saved: SavedGame): void {
  const key = keyOf(saved.record.game);
  tabStore.write(key, JSON.stringify(saved));
  if (readStored(saved.id) !== undefined) deviceStore.write(key, saved.id);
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
  if (worthArchiving || stored !== undefined) storeGame(saved);
  setCurrent(saved);
  return saved;
}

/** For pages that only mention the game. Its own table reports it if it is unreadable. */
export function hasGameInProgress(game: string): boolean {
  try {
    return gameInProgress(game) !== undefined;
  } catch (error) {
    if (error instanceof InputError) return false;
    throw error;
  }
}
