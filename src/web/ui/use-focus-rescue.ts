import type { RefObject } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';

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
