import { text } from '../../core/text.ts';
import { notify } from '../shell/notices.ts';
import { deviceStore } from './local.ts';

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
