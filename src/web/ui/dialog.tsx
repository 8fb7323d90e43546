import type { ComponentChildren, VNode } from 'preact';
import { useId, useLayoutEffect, useRef } from 'preact/hooks';
import { type Text, text } from '../../core/text.ts';
import { t } from '../shell/settings.ts';
import { Button } from './button.tsx';
import './dialog.css';

export const closeLabel = text('Close', 'Fermer', 'Schliessen');

export interface DialogProps {
  readonly title: Text;
  readonly onClose: () => void;
  readonly children: ComponentChildren;
}

/** A modal dialog that is open while it is mounted. The browser traps and restores the focus. */
export function Dialog({ title, onClose, children }: DialogProps): VNode {
  const dialog = useRef<HTMLDialogElement>(null);
  // A press must begin on the backdrop to close it, since selecting text may also end there.
  const pressedOutside = useRef(false);
  const heading = useId();
  useLayoutEffect(() => {
    const element = dialog.current;
    element?.showModal();
    return () => element?.close();
  }, []);
  return (
    // biome-ignore lint/a11y/useKeyWithClickEvents: on the keyboard, Escape closes the dialog.
    <dialog
      ref={dialog}
      class="dialog"
      aria-labelledby={heading}
      onClose={() => dialog.current && onClose()}
      onPointerDown={({ target }) => {
        pressedOutside.current = target === dialog.current;
      }}
      onClick={() => pressedOutside.current && onClose()}
    >
      <div class="dialog-head row spread">
        <h2 id={heading}>{t(title)}</h2>
        <Button look="icon" icon="close" label={closeLabel} onPress={onClose} />
      </div>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: long text must scroll by keyboard. */}
      <div class="dialog-body stack" tabIndex={0}>
        {children}
      </div>
    </dialog>
  );
}
