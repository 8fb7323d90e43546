import type { RefObject } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';

/** Page-wide shortcuts, by `KeyboardEvent.key` in lower case: `d`, `arrowleft`. */
export function useKeys(actions: Readonly<Record<string, (() => void) | undefined>>): void {
  // With a layout effect, a key that is pressed just after a move already runs the new action.
  useLayoutEffect(() => {
    const listen = (event: KeyboardEvent): void => {
      const action = actions[event.key.toLowerCase()];
      if (!action || !isShortcut(event)) return;
      event.preventDefault();
      action();
    };
    window.addEventListener('keydown', listen);
    return () => window.removeEventListener('keydown', listen);
  });
}

function isShortcut(event: KeyboardEvent): boolean {
  if (event.ctrlKey || event.metaKey || event.altKey) return false;
  // Only arrows repeat while they are held. A held letter would draw card after card.
  if (event.repeat && !event.key.startsWith('Arrow')) return false;
  return !belongsToField(event) && !document.querySelector('dialog[open]');
}

/** Fields that take no letters or digits. */
const PICKERS = '[type=radio], [type=checkbox], [type=range]';
const PICKING_KEYS = /^(Arrow|Page|Home$|End$| $)/;

function belongsToField({ target, key }: KeyboardEvent): boolean {
  if (!(target instanceof Element) || !target.matches('input, select, textarea')) return false;
  return !target.matches(PICKERS) || PICKING_KEYS.test(key);
}

// After a mouse click the field gives up the focus, so that the arrow keys go to the page again.
window.addEventListener('click', ({ target, detail }) => {
  const picked = detail > 0 && target instanceof HTMLElement && target.matches(PICKERS);
  if (picked && !target.closest('dialog')) target.blur();
});

/**
 * A played card or a pressed button often leaves the page, and takes the keyboard's focus with it.
 * This hands the focus to the first match of `selector` inside the element that gets the ref.
 */
export function useFocusRescue<Box extends HTMLElement>(selector: string): RefObject<Box | null> {
  const box = useRef<Box>(null);
  useLayoutEffect(() => {
    if (document.activeElement !== document.body) return;
    box.current?.querySelector<HTMLElement>(selector)?.focus({ preventScroll: true });
  });
  return box;
}
