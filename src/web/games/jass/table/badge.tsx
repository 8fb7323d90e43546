import type { ComponentChildren, VNode } from 'preact';
import type { Text } from '../../../../core/text.ts';
import { t } from '../../../shell/settings.ts';

interface BadgeProps {
  /** A word on it, such as whose choice it was. */
  readonly note: Text;
  /** Whether the note matters to the next card. */
  readonly urgent?: boolean;
  readonly children: ComponentChildren;
}

/** What is being played. */
export function Badge({ note, urgent, children }: BadgeProps): VNode {
  return (
    <p class="contract-badge">
      {children}
      <span class="contract-note" data-urgent={urgent}>
        {t(note)}
      </span>
    </p>
  );
}
