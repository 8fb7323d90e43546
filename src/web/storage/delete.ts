import { publish, transact } from './database.ts';
import { removeGames, unsavedGames } from './games.ts';
import { deviceStore, localStore, retryValues } from './local.ts';

/** Removes the copies that Web Storage has of what is deleted. Nothing else removes an old key. */
function removeOldCopies(ids: readonly string[], keys: readonly string[]): void {
  const deleted = new Set([...ids, ...keys.map((key) => key.replace(/^damaged:(game:)?/, ''))]);
  for (const key of localStore.keys()) {
    const id = /^(?:game|moves):([^:]+)/.exec(key)?.[1];
    if (deleted.has(id ?? key)) localStore.remove(key);
  }
}

/** Deletes games by their ids, and values by their keys. Then it retries the refused writes. */
export async function deleteStored(ids: readonly string[], keys: readonly string[]): Promise<void> {
  for (const id of ids) unsavedGames.delete(id);
  removeOldCopies(ids, keys);
  await transact('readwrite', (transaction) => removeGames(transaction, ids));
  await Promise.all(keys.map(deviceStore.remove));
  await retryValues();
  for (const { retry } of [...unsavedGames.values()]) await retry?.();
  await publish('games');
}
