import { signal } from '@preact/signals';
import { type Text, text } from '../../core/text.ts';

export const connectionAdvice = text(
  'Check the connection and try again. Your games are kept.',
  'Vérifiez la connexion et réessayez. Vos parties sont conservées.',
  'Prüfe die Verbindung und versuch es nochmals. Deine Partien bleiben erhalten.',
);

/** Problems that the person should know about. They stay until dismissed. */
export const notices = signal<readonly Text[]>([]);

const told = new Set<Text>();

/** Shows a notice once per visit, however often its cause comes back. */
export function notify(notice: Text): void {
  if (told.has(notice)) return;
  told.add(notice);
  notices.value = [...notices.peek(), notice];
}

/** A short-lived notice. The next one replaces it, and a move or a change of page removes it. */
export const currentRemark = signal<Text | undefined>(undefined);

export function remark(said: Text | undefined): void {
  currentRemark.value = said;
}

export function dismiss(notice: Text): void {
  if (notice === currentRemark.peek()) remark(undefined);
  notices.value = notices.value.filter((other) => other !== notice);
}
