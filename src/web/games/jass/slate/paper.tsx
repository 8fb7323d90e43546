// A sheet whose places can be tapped, for Coiffeur and Differenzler.

import type { ComponentChildren, VNode } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import './paper.css';

/** It scrolls above the pad, and keeps the selected place in sight. */
export function Paper({ children }: { readonly children: ComponentChildren }): VNode {
  const paper = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    paper.current?.querySelector('[aria-current="true"]')?.scrollIntoView({ block: 'nearest' });
  });
  return (
    <div ref={paper} class="slate-paper paper">
      {children}
    </div>
  );
}

interface CellProps {
  /** Which place it is, for screen readers. */
  readonly label: string;
  readonly selected: boolean;
  /** Whether it belongs to a round that does not count. */
  readonly struck?: boolean;
  readonly onPress: () => void;
  readonly children: ComponentChildren;
}

export function Cell({ label, selected, struck, onPress, children }: CellProps): VNode {
  return (
    <button type="button" class="slate-cell" aria-current={selected} onClick={onPress}>
      <span class="visually-hidden">{label}: </span>
      {struck ? <s>{children}</s> : children}
    </button>
  );
}
