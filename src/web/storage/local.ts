// Small texts by key: options, slates, lessons, online tables. Each tab keeps a copy of them all in
// memory, so that a page can read them while it is drawn.

import { signal } from '@preact/signals';
import { text } from '../../core/text.ts';
import { notify } from '../shell/notices.ts';
import { type AnyTransaction, onChange, tellOtherTabs, transact } from './database.ts';

export { tabStore } from './web-storage.ts';

/** A change that the database does not have yet. Without a value it is a removal. */
interface UnsavedValue {
  readonly value: string | undefined;
  readonly refused: boolean;
}

const stored = signal<ReadonlyMap<string, string>>(new Map());
const unsaved = signal<ReadonlyMap<string, UnsavedValue>>(new Map());

/** A copy of a map, with one key set or removed. */
function withKey<Value>(
  map: ReadonlyMap<string, Value>,
  key: string,
  value: Value | undefined,
): Map<string, Value> {
  const copy = new Map(map);
  if (value === undefined) copy.delete(key);
  else copy.set(key, value);
  return copy;
}

function setUnsaved(key: string, change: UnsavedValue | undefined): void {
  unsaved.value = withKey(unsaved.peek(), key, change);
}

async function readValues(transaction: AnyTransaction): Promise<Map<string, string>> {
  const store = transaction.objectStore('values');
  const [keys, values] = await Promise.all([store.getAllKeys(), store.getAll()]);
  return new Map(keys.map((key, index) => [key, values[index] ?? '']));
}

onChange(async ({ topic }) => {
  const values = topic === 'games' ? undefined : await transact('readonly', readValues);
  if (!values) return;
  // What has been stored since a write was refused is newer, and must not be written over.
  for (const [key, { refused }] of unsaved.peek()) {
    if (refused && values.get(key) !== stored.peek().get(key)) setUnsaved(key, undefined);
  }
  stored.value = values;
});

async function change(key: string, value: string | undefined): Promise<boolean> {
  if (!unsaved.peek().has(key) && stored.peek().get(key) === value) return true;
  const pending = { value, refused: false };
  setUnsaved(key, pending);
  const saved = await transact('readwrite', async (transaction) => {
    const store = transaction.objectStore('values');
    const request = value === undefined ? store.delete(key) : store.put(value, key);
    // The browser can then finish it without the page, which may be about to close.
    transaction.commit();
    await request;
    return true;
  });
  if (saved) {
    stored.value = withKey(stored.peek(), key, value);
    tellOtherTabs('values');
  }
  if (unsaved.peek().get(key) === pending) {
    setUnsaved(key, saved ? undefined : { value, refused: true });
  }
  return saved ?? false;
}

function read(key: string): string | undefined {
  const pending = unsaved.value.get(key);
  return pending ? pending.value : stored.value.get(key);
}

/**
 * Shared by all tabs, and kept between visits. A component that reads it is drawn again when it
 * changes. A change can be read at once, and its promise says whether the browser has stored it. One
 * that was refused lasts as long as the page.
 */
export const deviceStore = {
  read,
  keys: (): string[] =>
    [...new Set([...stored.value.keys(), ...unsaved.value.keys()])].filter(
      (key) => read(key) !== undefined,
    ),
  write: (key: string, value: string): Promise<boolean> => change(key, value),
  remove: (key: string): Promise<boolean> => change(key, undefined),
  wasRefused: (key: string): boolean => unsaved.value.get(key)?.refused ?? false,
};

/** Tries again to store the values that were refused, once there may be room for them. */
export async function retryValues(): Promise<void> {
  for (const [key, { value, refused }] of unsaved.peek()) if (refused) await change(key, value);
}

const damaged = text(
  'Some saved settings could not be read. A copy is kept, and the defaults are used.',
  "Certains réglages enregistrés sont illisibles. Une copie est conservée et les réglages d'origine s'appliquent.",
  'Einige gespeicherte Einstellungen sind unlesbar. Eine Kopie bleibt erhalten, es gelten die Standardwerte.',
);

interface TextStore {
  read(key: string): string | undefined;
  write(key: string, value: string): unknown;
  remove(key: string): unknown;
}

/** A stored preference, read by `check`. If `check` throws, the text is set aside under another key. */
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
