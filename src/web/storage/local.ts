// Small texts by key: options, slates, lessons, online tables. Each tab keeps a copy of them all in
// memory, so that a page can read them while it is drawn.

import { signal } from '@preact/signals';
import { text } from '../../core/text.ts';
import { notify } from '../shell/notices.ts';
import { getValues, onChange, tellOtherTabs, transact } from './database.ts';

export { tabStore } from './web-storage.ts';

/** A change that the database does not have yet. Without a value it is a removal. */
interface UnsavedValue {
  readonly value: string | undefined;
  refused: boolean;
}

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

const damaged = text(
  'Some saved settings could not be read. A copy is kept, and the defaults are used.',
  "Certains réglages enregistrés sont illisibles. Une copie est conservée et les réglages par défaut s'appliquent.",
  'Einige gespeicherte Einstellungen sind unlesbar. Eine Kopie bleibt erhalten, und es gelten die Standardwerte.',
);

interface TextStore {
  read(key: string): string | undefined;
  write(key: string, value: string): unknown;
  remove(key: string): unknown;
}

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
