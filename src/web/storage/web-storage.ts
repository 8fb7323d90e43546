// Web Storage holds the settings, which the first paint needs, and what belongs to one tab.

import { reportRefusal } from './database.ts';

/** Other apps may share the origin, especially on a static host. */
const PREFIX = 'tapis:';

/** If the browser refuses a call, the person is told and the call does nothing. */
export interface WebStore {
  read(key: string): string | undefined;
  write(key: string, value: string): void;
  remove(key: string): void;
  keys(): string[];
}

function webStore(area: 'localStorage' | 'sessionStorage'): WebStore {
  function attempt<Result>(use: (storage: Storage) => Result): Result | undefined {
    try {
      return use(window[area]);
    } catch (error) {
      reportRefusal(error);
      return undefined;
    }
  }
  return {
    read: (key) => attempt((storage) => storage.getItem(PREFIX + key)) ?? undefined,
    write: (key, value) => attempt((storage) => storage.setItem(PREFIX + key, value)),
    remove: (key) => attempt((storage) => storage.removeItem(PREFIX + key)),
    keys: () =>
      (attempt(Object.keys) ?? [])
        .filter((key) => key.startsWith(PREFIX))
        .map((key) => key.slice(PREFIX.length)),
  };
}

export const localStore = webStore('localStorage');
/** Only this tab sees it, and it survives a reload. */
export const tabStore = webStore('sessionStorage');
