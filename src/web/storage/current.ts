// The game in progress at each table. A tab keeps its own copy, which outlives a reload even if the
// archive is full or has no use for it; a new tab takes up the game that this device played last.

import { InputError } from '../../core/errors.ts';
import { isLastSave, isStored, readStored, removeStored, storeGame } from './archive.ts';
import { deviceStore, tabStore } from './local.ts';
import { readGame, removeGame, writeGame } from './pieces.ts';
import { leadsTo, newId, parseSavedGame, type SavedGame } from './saved-game.ts';

const keyOf = (game: string): string => `current:${game}`;

function ownCopy(game: string): SavedGame | undefined {
  const json = readGame(tabStore, keyOf(game));
  return json === undefined ? undefined : parseSavedGame(json);
}

function archived(id: string): SavedGame | undefined {
  const json = readStored(id);
  return json === undefined ? undefined : { ...parseSavedGame(json), id };
}

/** A table's game by its id. Like the next two, it throws an `InputError` for an unreadable one. */
export function findGame(game: string, id: string): SavedGame | undefined {
  const [own, stored] = [ownCopy(game), archived(id)].map((it) =>
    it?.id === id && it.record.game === game ? it : undefined,
  );
  // Another tab may have played on.
  return own && stored && leadsTo(own, stored) ? stored : (own ?? stored);
}

/** The games last played at a table: by this tab, then by any. */
function latestGames(game: string): SavedGame[] {
  const ids = new Set([ownCopy(game)?.id, deviceStore.read(keyOf(game))]);
  return [...ids].flatMap((id) => (id && findGame(game, id)) || []);
}

/** The game last played at a table, finished or not. */
export function currentGame(game: string): SavedGame | undefined {
  return latestGames(game)[0];
}

export function gameInProgress(game: string): SavedGame | undefined {
  return latestGames(game).find(({ over }) => !over);
}

/** For those who can do without the game. Its table and the history report an unreadable one. */
export function ifReadable<Result>(read: () => Result): Result | undefined {
  try {
    return read();
  } catch (error) {
    if (error instanceof InputError) return undefined;
    throw error;
  }
}

/** Makes a game the one that its table goes on with, in this tab and in any new one. */
export function setCurrent(saved: SavedGame): void {
  const key = keyOf(saved.record.game);
  writeGame(tabStore, key, saved);
  if (isStored(saved.id)) deviceStore.write(key, saved.id);
}

/** Clears the table. The game stays in the archive. */
export function forgetCurrent(game: string): void {
  removeGame(tabStore, keyOf(game));
  deviceStore.remove(keyOf(game));
}

export function deleteGame({ id, record: { game } }: SavedGame): void {
  removeStored(id);
  if (ifReadable(() => ownCopy(game))?.id === id) removeGame(tabStore, keyOf(game));
}

/**
 * Saves the game that followed `previous`, and returns it as saved. It never writes over a result,
 * nor over moves that another tab has made: this line of play then goes on under a new id.
 */
export function saveCurrent(
  next: SavedGame,
  previous: SavedGame | undefined,
  worthArchiving: boolean,
): SavedGame {
  const stored =
    previous && (isLastSave(previous) ? previous : ifReadable(() => archived(previous.id)));
  const replaces = previous && stored && !previous.over && leadsTo(stored, previous);
  const isFree = previous && !isStored(previous.id);
  const saved = { ...next, id: replaces || isFree ? previous.id : newId() };
  const undone = previous && next.record.moves.length < previous.record.moves.length;
  // Taking moves back adds no game to the history, and leaves no empty one there.
  if (undone ? replaces && worthArchiving : replaces || worthArchiving) storeGame(saved);
  else if (replaces) removeStored(saved.id);
  setCurrent(saved);
  return saved;
}
