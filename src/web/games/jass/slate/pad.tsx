// The lower half of a slate's page: all that a thumb needs.

import type { ComponentChildren, VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { Text } from '../../../../core/text.ts';
import { roundName } from '../../../../games/jass/words.ts';
import { t } from '../../../shell/settings.ts';
import { Button } from '../../../ui/button.tsx';
import { closeLabel } from '../../../ui/dialog.tsx';
import { Alert } from '../../../ui/fields.tsx';
import { useKeys } from '../../../ui/keyboard.ts';
import type { Editor } from './form.ts';
import { slateWords } from './words.ts';
import './pad.css';

interface PadProps {
  readonly editor: Editor;
  /** What is asked. A problem takes its place. */
  readonly prompt: ComponentChildren;
  /** What has been typed so far. */
  readonly typed?: string;
  /** Deselects the box that was tapped. */
  readonly onClose?: (() => void) | undefined;
  readonly children?: ComponentChildren;
}

export function Pad({ editor, prompt, typed, onClose, children }: PadProps): VNode {
  const { problem, undo } = editor;
  useKeys({ u: undo, escape: onClose });
  return (
    <section class="slate-pad stack">
      <div class="slate-line row">
        <Button look="icon" icon="undo" label={slateWords.undo} onPress={undo} />
        {problem ? <Alert text={problem} /> : <p>{prompt}</p>}
        {typed !== undefined && <output>{typed}</output>}
        {onClose && <Button look="icon" icon="close" label={closeLabel} onPress={onClose} />}
      </div>
      {children}
    </section>
  );
}

/** Shows the form's own pad, unless there is a question to answer or the game is over. */
export function PadArea(props: Pick<PadProps, 'editor' | 'children'>): ComponentChildren {
  const { editor } = props;
  const { question, result } = editor;
  if (question) {
    return (
      <Pad editor={editor} prompt={<strong>{`${t(roundName)} ${question.index + 1}`}</strong>}>
        <strong role="status">{t(question.text)}</strong>
        <div class="slate-row">
          {question.answers.map(({ label, round }, place) => {
            const answer = (): void => void editor.write(question.index, round);
            return <Button key={place} look="primary" label={label} onPress={answer} />;
          })}
        </div>
      </Pad>
    );
  }
  if (!result) return props.children;
  return (
    <Pad editor={editor} prompt={<strong class="verdict">{t(result)}</strong>}>
      <Button look="primary" label={slateWords.fresh} onPress={editor.startAnew} />
    </Pad>
  );
}

const MAX_DIGITS = 3;
const DIGITS = [...'1234567890'];

interface KeypadProps extends Required<Pick<PadProps, 'editor' | 'typed'>> {
  readonly onType: (typed: string) => void;
  /** Up to three keys for a column beside the digits. */
  readonly children?: ComponentChildren;
}

/** Digits in a telephone's order. The system's own keyboard would cover the slate. */
export function Keypad({ editor, typed, onType, children }: KeypadProps): VNode {
  function type(digits: string): void {
    editor.refuse();
    onType(digits);
  }
  // A fourth digit begins a new number, so a refused one need not be erased.
  const press = (digit: string) => (): void =>
    type(String(Number(typed.length < MAX_DIGITS ? typed + digit : digit)));
  const backspace = (): void => type(typed.slice(0, -1));
  // After a digit from the keyboard, Enter writes.
  const key = (digit: string) => (): void => {
    press(digit)();
    document.querySelector<HTMLElement>('.slate-pad .button-primary')?.focus();
  };
  useKeys({ ...Object.fromEntries(DIGITS.map((digit) => [digit, key(digit)])), backspace });
  return (
    <div class="slate-keys">
      <div class="slate-digits">
        {DIGITS.map((digit) => (
          <button key={digit} type="button" class="button" onClick={press(digit)}>
            {digit}
          </button>
        ))}
        <Button look="icon" icon="backspace" label={slateWords.backspace} onPress={backspace} />
      </div>
      {children && <div class="slate-extras stack small">{children}</div>}
    </div>
  );
}

interface NumberPadProps extends Omit<PadProps, 'typed'> {
  /** The label of the button that writes these points. */
  readonly label: (points: number) => Text;
  readonly write: (points: number) => void;
}

/** Asks for one number. Its children are keys for the column beside the digits. */
export function NumberPad({ label, write, children, ...pad }: NumberPadProps): VNode {
  const [typed, setTyped] = useState('');
  return (
    <Pad {...pad} typed={typed}>
      <Keypad editor={pad.editor} typed={typed} onType={setTyped}>
        {children}
      </Keypad>
      <Button
        look="primary"
        label={typed ? label(Number(typed)) : slateWords.write()}
        onPress={() => (typed ? write(Number(typed)) : pad.editor.refuse(slateWords.typeFirst))}
      />
    </Pad>
  );
}
