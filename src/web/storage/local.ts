import { text } from '../../core/text.ts';
import { notify } from '../shell/notices.ts';

const words = {
  blocked: text(
    'This browser blocks storage. You can play, but games will be lost when you close or reload the page.',
    'Ce navigateur bloque le stockage. Vous pouvez jouer, mais les parties seront perdues en fermant ou en rechargeant la page.',
    'Dieser Browser blockiert den Speicher. Du kannst spielen, aber beim Schliessen oder Neuladen gehen die Partien verloren.',
  ),
  full: text(
    'Storage is full, so this game is not being saved. You can play on; deleting games in the history makes room.',
    "Le stockage est plein : cette partie n'est pas enregistrée. Vous pouvez continuer ; supprimez des parties de l'historique pour faire de la place.",
    'Der Speicher ist voll, diese Partie wird nicht gesichert. Du kannst weiterspielen; lösche Partien im Verlauf, um Platz zu schaffen.',
  ),
};

type Entry = readonly [key: string, value: string];

/** Browser storage that never throws. */
export interface Store {
  read(key: string): string | undefined;
  /** Like the next, it says whether the browser has stored it. */
  write(key: string, value: string): boolean;
  /** In order, so an entry can refer to those before it. If one fails, no new key stays. */
  writeAll(entries: readonly Entry[]): boolean;
  remove(key: string): void;
  keys(): string[];
}

/** Other apps may share the origin, on a static host above all. */
const PREFIX = 'tapis:';

function browserStore(area: 'localStorage' | 'sessionStorage'): Store {
  function attempt<Result>(use: (storage: Storage) => Result): Result | undefined {
    try {
      return use(window[area]);
    } catch (error) {
      const full = error instanceof DOMException && error.name === 'QuotaExceededError';
      notify(full ? words.full : words.blocked);
      return undefined;
    }
  }

  const read = (key: string): string | undefined =>
    attempt((it) => it.getItem(PREFIX + key)) ?? undefined;
  const remove = (key: string): void => attempt((it) => it.removeItem(PREFIX + key));

  function writeAll(entries: readonly Entry[]): boolean {
    const changed = entries.filter(([key, value]) => read(key) !== value);
    const added = changed.filter(([key]) => read(key) === undefined);
    const stored = attempt((storage) => {
      for (const [key, value] of changed) storage.setItem(PREFIX + key, value);
      return true;
    });
    if (!stored) for (const [key] of added) remove(key);
    return stored ?? false;
  }

  function keys(): string[] {
    const stored = (attempt(Object.keys) ?? []).filter((key) => key.startsWith(PREFIX));
    return stored.map((key) => key.slice(PREFIX.length));
  }

  return { read, write: (...entry) => writeAll([entry]), writeAll, remove, keys };
}

/** Keeps what cannot be stored until the page closes, or until a removal makes room for it. */
function withMemory(store: Store): Store {
  const unsaved = new Map<string, { readonly value: string; readonly over: string | undefined }>();

  function read(key: string): string | undefined {
    const stored = store.read(key);
    // What another tab has stored since must be seen, or it would be written over.
    if (unsaved.get(key)?.over !== stored) unsaved.delete(key);
    return unsaved.get(key)?.value ?? stored;
  }

  function writeAll(entries: readonly Entry[]): boolean {
    const stored = store.writeAll(entries);
    for (const [key, value] of entries) {
      unsaved.delete(key);
      if (!stored) unsaved.set(key, { value, over: store.read(key) });
    }
    return stored;
  }

  function remove(key: string): void {
    unsaved.delete(key);
    store.remove(key);
    const waiting = [...unsaved].filter(([name, { value }]) => read(name) === value);
    writeAll(waiting.map(([name, { value }]) => [name, value]));
  }

  const keys = (): string[] => [...new Set([...store.keys(), ...unsaved.keys()])];
  return { read, write: (...entry) => writeAll([entry]), writeAll, remove, keys };
}

/** What the device really holds, for those who have a better answer to a failure than memory. */
export const directStore = browserStore('localStorage');
/** Shared by all tabs, and kept between visits. */
export const deviceStore = withMemory(directStore);
/** This tab's own; it survives a reload. */
export const tabStore = withMemory(browserStore('sessionStorage'));

let askedToPersist = false;

/** Asks the browser never to clear this storage by itself. Plain HTTP has no way to ask. */
export function askToPersist(): void {
  if (!askedToPersist) navigator.storage?.persist().catch(console.error);
  askedToPersist = true;
}

const damaged = text(
  'Some saved settings could not be read. A copy is kept, and the defaults are used.',
  "Certains réglages enregistrés sont illisibles. Une copie est conservée et les réglages d'origine s'appliquent.",
  'Einige gespeicherte Einstellungen sind unlesbar. Eine Kopie bleibt erhalten, es gelten die Standardwerte.',
);

/** A stored preference, checked by `read`. If `read` throws, the text is set aside, not lost. */
export function readPreference<Value>(
  key: string,
  read: (data: unknown) => Value,
): Value | undefined {
  const stored = deviceStore.read(key);
  if (stored === undefined) return undefined;
  try {
    return read(JSON.parse(stored));
  } catch {
    deviceStore.remove(key);
    deviceStore.write(`unreadable:${key}`, stored);
    notify(damaged);
    return undefined;
  }
}

export function writePreference(key: string, value: unknown): void {
  deviceStore.write(key, JSON.stringify(value));
}
