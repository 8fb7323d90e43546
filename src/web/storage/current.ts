// The current game of each kind: the one that was played last, in any tab.

import { signal } from '@preact/signals';
import { GAME_NAMES } from '../../games/catalog.ts';
import { onChange, transact } from './database.ts';
import { summaryOf, unsavedGames } from './games.ts';
import { deviceStore } from './local.ts';
import type { GameSummary } from './saved-game.ts';

const keyOf = (game: string): string => `current:${game}`;

export function currentId(game: string): string | undefined {
  return deviceStore.read(keyOf(game));
}

/** The current games are kept in memory, so that a page can read them while it is drawn. */
const summaries = signal<readonly GameSummary[]>([]);

async function readSummaries(): Promise<void> {
  const ids = GAME_NAMES.flatMap((game) => currentId(game) ?? []);
  const stored = await transact('readonly', (transaction) =>
    Promise.all(ids.map((id) => transaction.objectStore('games').get(id))),
  );
  summaries.value = ids.flatMap((id, index) => {
    const unsaved = unsavedGames.get(id);
    return (unsaved ? summaryOf(unsaved.game) : stored?.[index]) ?? [];
  });
}

onChange(readSummaries);

/** The current game, whether or not it is finished. */
export function currentGame(game: string): GameSummary | undefined {
  return summaries.value.find(({ id, record }) => id === currentId(game) && record.game === game);
}

/** The current game, if a person has moved in it and it is not finished. */
export function gameInProgress(game: string): GameSummary | undefined {
  const current = currentGame(game);
  return current && !current.over && !current.draft ? current : undefined;
}

export async function setCurrent(game: string, id: string): Promise<void> {
  if (currentId(game) !== id) await deviceStore.write(keyOf(game), id).then(readSummaries);
}

/** The next visit then starts a new game. The current one stays in the history. */
export function forgetCurrent(game: string): void {
  void deviceStore.remove(keyOf(game));
}
