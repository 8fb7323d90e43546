import { signal } from '@preact/signals';
import type { VNode } from 'preact';
import type { Text } from '../../core/text.ts';
import { t } from './settings.ts';

/** This many lines are enough for a screen reader to catch up with several quick moves. */
const KEPT = 8;

const lines = signal<readonly { readonly id: number; readonly said: string }[]>([]);
let count = 0;

/** Says something to screen readers, after what is already waiting. */
export function announce(...sentences: readonly Text[]): void {
  if (sentences.length === 0) return;
  lines.value = [...lines.peek(), { id: count++, said: sentences.map(t).join(' ') }].slice(-KEPT);
}

export function Announcer(): VNode {
  return (
    <div class="visually-hidden" role="log" aria-live="polite">
      {lines.value.map(({ id, said }) => (
        <p key={id}>{said}</p>
      ))}
    </div>
  );
}
