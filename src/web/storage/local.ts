// Small texts by key, in three stores: `deviceStore` in the database, and `localStore` and `tabStore`
// in Web Storage. All three can be read while a page is drawn.

import { signal } from '@preact/signals';
import { text } from '../../core/text.ts';
import { notify } from '../shell/notices.ts';
import { getValues, onChange, reportRefusal, tellOtherTabs, transact } from './database.ts';

export interface TextStore {
  read(key: string): string | undefined;
  write(key: string, value: string): unknown;
  remove(key: string): unknown;
  keys(): string[];
}

/** A change that the database does not have yet. Without a value it is a removal. */
interface UnsavedValue {
  readonly value: string | undefined;
  refused: boolean;
}

/** This tab's copy of the database's `values`. */
let stored = new Map<string, string>();
const unsaved = new Map<string, UnsavedValue>();
/** Counts the changes to both maps. A component that reads it is drawn again at each. */
const version = signal(0);

onChange(async ({ topic }) => {
  const values = topic === 'games' ? undefined : await transact('readonly', getValues);
  if (!values) return;
  // A value that has been stored since our write was refused is newer, so ours is dropped.
  for (const [key, { refused }] of unsaved) {
    if (refused && values.get(key) !== stored.get(key)) unsaved.delete(key);
  }
  stored = values;
  version.value = version.peek() + 1;
});

async function change(key: string, value: string | undefined): Promise<boolean> {
  if (!unsaved.has(key) && stored.get(key) === value) return true;
  const pending = { value, refused: false };
  unsaved.set(key, pending);
  version.value = version.peek() + 1;
  const saved = await transact('readwrite', async (transaction) => {
    const store = transaction.objectStore('values');
    const request = value === undefined ? store.delete(key) : store.put(value, key);
    // After an explicit commit, the browser finishes the write even if the page closes.
    transaction.commit();
    await request;
    return true;
  });
  if (!saved) {
    pending.refused = true;
    return false;
  }
  if (value === undefined) stored.delete(key);
  else stored.set(key, value);
  if (unsaved.get(key) === pending) unsaved.delete(key);
  tellOtherTabs('values');
  return true;
}

function read(key: string): string | undefined {
  void version.value;
  return unsaved.has(key) ? unsaved.get(key)?.value : stored.get(key);
}

function keys(): string[] {
  void version.value;
  return [...new Set([...stored.keys(), ...unsaved.keys()])].filter((it) => read(it) !== undefined);
}

/**
 * All tabs share this store, and it is kept between visits. A component that reads it is drawn again
 * when it changes. A change can be read at once, and its promise says whether the browser has stored
 * it. A change that the browser refused lasts as long as the page.
 */
export const deviceStore = {
  read,
  keys,
  write: (key: string, value: string): Promise<boolean> => change(key, value),
  remove: (key: string): Promise<boolean> => change(key, undefined),
  isUnsaved: (key: string): boolean => unsaved.has(key),
  wasRefused: (key: string): boolean => unsaved.get(key)?.refused ?? false,
};

/** Tries again to store the values that were refused, once there may be room for them. */
export async function retryValues(): Promise<void> {
  for (const [key, { value, refused }] of [...unsaved]) if (refused) await change(key, value);
}

/** Other apps may share the origin, especially on a static host. */
const PREFIX = 'tapis:';

/** If the browser refuses a call, the person is told and the call does nothing. */
function webStore(area: 'localStorage' | 'sessionStorage'): TextStore {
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

/** It holds the settings, which the first paint needs. */
export const localStore = webStore('localStorage');
/** Only this tab sees it, and it survives a reload. */
export const tabStore = webStore('sessionStorage');

const damaged = text(
  'Some saved settings could not be read. A copy is kept, and the defaults are used.',
  "Certains réglages enregistrés sont illisibles. Une copie est conservée et les réglages par défaut s'appliquent.",
  'Einige gespeicherte Einstellungen sind unlesbar. Eine Kopie bleibt erhalten, und es gelten die Standardwerte.',
);

/** Reads a stored JSON value. If `check` throws, the text is moved to the key `unreadable:KEY`. */
export function readPreference<Value>(
  key: string,
  check: (data: unknown) => Value,
  store: TextStore = deviceStore,
): Value | undefined {
  const json = store.read(key);
  if (json === undefined) return undefined;
  try {
    return check(JSON.parse(json));
  } catch {
    store.write(`unreadable:${key}`, json);
    store.remove(key);
    notify(damaged);
    return undefined;
  }
}

export function writePreference(key: string, value: unknown, store: TextStore = deviceStore): void {
  store.write(key, JSON.stringify(value));
}
