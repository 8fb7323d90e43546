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

/** Browser storage that never throws. What cannot be stored is kept until the page closes. */
export interface Store {
  read(key: string): string | undefined;
  /** Like the next two, it says whether the browser has stored it. */
  write(key: string, value: string): boolean;
  /** In order, and none after one that fails, so an entry can refer to those before it. */
  writeAll(entries: readonly Entry[]): boolean;
  /** Keeps nothing if it fails, where a copy would hide what other tabs write. */
  tryWrite(key: string, value: string): boolean;
  remove(key: string): void;
  keys(): string[];
}

/** Other apps may share the origin, on a static host above all. */
const PREFIX = 'tapis:';

function store(area: 'localStorage' | 'sessionStorage'): Store {
  const unsaved = new Map<string, string>();

  function attempt<Result>(use: (storage: Storage) => Result): Result | undefined {
    try {
      return use(window[area]);
    } catch (error) {
      const full = error instanceof DOMException && error.name === 'QuotaExceededError';
      notify(full ? words.full : words.blocked);
      return undefined;
    }
  }

  function tryWrite(key: string, value: string): boolean {
    const written = attempt((storage) => {
      if (storage.getItem(PREFIX + key) !== value) storage.setItem(PREFIX + key, value);
      unsaved.delete(key);
      return true;
    });
    return written ?? false;
  }

  function writeAll(entries: readonly Entry[]): boolean {
    for (const [key, value] of entries) unsaved.set(key, value);
    return entries.every((entry) => tryWrite(...entry));
  }

  return {
    read: (key) => unsaved.get(key) ?? attempt((it) => it.getItem(PREFIX + key)) ?? undefined,
    write: (key, value) => writeAll([[key, value]]),
    writeAll,
    tryWrite,
    remove(key) {
      unsaved.delete(key);
      attempt((storage) => storage.removeItem(PREFIX + key));
    },
    keys() {
      const stored = (attempt(Object.keys) ?? []).filter((key) => key.startsWith(PREFIX));
      return [...new Set([...stored.map((key) => key.slice(PREFIX.length)), ...unsaved.keys()])];
    },
  };
}

/** Shared by all tabs, and kept between visits. */
export const deviceStore = store('localStorage');
/** This tab's own; it survives a reload. */
export const tabStore = store('sessionStorage');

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
