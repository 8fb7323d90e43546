// What happens to storage before the first page is drawn.

import { listenToOtherTabs, publish, transact } from './database.ts';
import { unsavedGames } from './games.ts';
import { fingerprint } from './ids.ts';
import { deviceStore, localStore, type TextStore, tabStore } from './local.ts';
import type { OldText } from './old-storage.ts';

function oldTexts(store: TextStore, isOld: (key: string) => boolean): OldText[] {
  return store
    .keys()
    .filter(isOld)
    .map((key) => ({ store, key, mark: `${key} ${fingerprint(store.read(key) ?? '')}` }));
}

/**
 * The old keys stay in place, and each is imported once. If a key's text changes, it gets another
 * mark and is imported again.
 */
export async function importOldStorage(): Promise<void> {
  const texts = [
    ...oldTexts(localStore, (key) => !key.endsWith('settings')),
    ...oldTexts(tabStore, (key) => /^(current|pending):/.test(key)),
  ];
  if (texts.length === 0) return;
  const marks = await transact('readonly', (it) => it.objectStore('imported').getAll());
  const imported = new Set(marks?.flat());
  const fresh = texts.filter(({ mark }) => !imported.has(mark));
  if (marks && fresh.length > 0) await (await import('./old-storage.ts')).importTexts(fresh);
}

/**
 * A page that closes aborts its open transactions, whose moves may be on the screen already. Web
 * Storage is synchronous, so they go there under the old keys, and the next start imports them.
 */
function rescueUnsaved(): void {
  for (const { game } of unsavedGames.values()) {
    const { draft, revision, ...saved } = game;
    if (draft) tabStore.write(`current:${saved.record.game}`, JSON.stringify(saved));
    else localStore.write(`game:${saved.id}`, JSON.stringify(saved));
  }
  for (const key of deviceStore.keys().filter(deviceStore.isUnsaved)) {
    if (key.startsWith('document:')) localStore.write(key, deviceStore.read(key) ?? '');
  }
}

export async function openStorage(): Promise<void> {
  listenToOtherTabs();
  window.addEventListener('pagehide', rescueUnsaved);
  // Whatever goes wrong with the import, the app must start. The next start tries again.
  await importOldStorage().catch(reportError);
  await publish('everything');
}
