import type { ComponentChildren, VNode } from 'preact';
import { Dialog, type DialogProps } from './dialog.tsx';

interface FormDialogProps extends DialogProps {
  readonly class?: string;
  /** What stands above the buttons, such as an error message. */
  readonly note?: ComponentChildren;
  readonly buttons: ComponentChildren;
  readonly onSubmit: (event: SubmitEvent) => void;
}

/** A dialog with a form whose buttons stay in sight, however long the form is. */
export function FormDialog(props: FormDialogProps): VNode {
  function submit(event: SubmitEvent): void {
    event.preventDefault();
    props.onSubmit(event);
  }
  return (
    <Dialog title={props.title} onClose={props.onClose}>
      <form class={`stack ${props.class ?? ''}`} onSubmit={submit}>
        {props.children}
        <div class="dialog-footer stack">
          {props.note}
          <div class="dialog-buttons row">{props.buttons}</div>
        </div>
      </form>
    </Dialog>
  );
}
