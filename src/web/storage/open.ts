// What happens to storage before the first page is drawn.

import { listenToOtherTabs, publish, transact } from './database.ts';
import { fingerprint } from './ids.ts';
import type { OldText } from './old-storage.ts';
import { localStore, tabStore, type WebStore } from './web-storage.ts';

function oldTexts(store: WebStore, isOld: (key: string) => boolean): OldText[] {
  return store
    .keys()
    .filter(isOld)
    .map((key) => ({ store, key, mark: `${key} ${fingerprint(store.read(key) ?? '')}` }));
}

/**
 * The old keys stay, and each is imported once. A tab that still runs the earlier version may change
 * one, which gives it another mark, and then it is imported again.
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

export async function openStorage(): Promise<void> {
  listenToOtherTabs();
  // Whatever goes wrong with the import, the app must start. The next start tries again.
  await importOldStorage().catch(reportError);
  await publish('everything');
}
