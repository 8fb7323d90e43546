import { formatRecord } from '../../core/record.ts';
import type { SavedGame } from '../storage/saved-game.ts';

/** A time for a file's name, on the person's own clock. */
export function stamp(time: number): string {
  const at = new Date(time);
  const parts = [at.getFullYear(), at.getMonth() + 1, at.getDate(), at.getHours(), at.getMinutes()];
  return parts.map((part) => `${part}`.padStart(2, '0')).join('-');
}

export function downloadGame({ record, updated }: SavedGame): void {
  download(`${record.game}-${stamp(updated)}.json`, formatRecord(record));
}

/** Long enough for any browser to have begun the download. */
const LINK_LIFE_MS = 60_000;

export function download(name: string, content: BlobPart): void {
  // With the type of JSON, some browsers would add its extension to an export's name.
  const href = URL.createObjectURL(new Blob([content], { type: 'application/octet-stream' }));
  Object.assign(document.createElement('a'), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), LINK_LIFE_MS);
}
