// The lower half of a slate's page: all that a thumb needs.

import type { ComponentChildren, VNode } from 'preact';
import type { Text } from '../../../../core/text.ts';
import { roundName } from '../../../../games/jass/words.ts';
import { t } from '../../../shell/settings.ts';
import { Button } from '../../../ui/button.tsx';
import { closeLabel } from '../../../ui/dialog.tsx';
import { useKeys } from '../../../ui/keyboard.ts';
import type { Question, Standing } from './scoring/scoring.ts';
import { slateWords } from './words.ts';
import './pad.css';

/** What the page gives the slate of each form. */
export interface Editor<Options, Round> {
  readonly options: Options;
  readonly entries: readonly Round[];
  readonly names: readonly Text[];
  readonly standing: Standing;
  /** Who won, once the game is over. */
  readonly result: Text | undefined;
  /** Who won the hill prize, once a team has. */
  readonly hill: Text | undefined;
  /** What the players must answer before the game goes on. */
  readonly question: Question<Round> | undefined;
  /** Why the last attempt was refused. */
  readonly problem: Text | undefined;
  /** Writes the round at this place, which is the one being played. Returns whether it was accepted. */
  write(index: number, round: Round): boolean;
  /** Opens the correction of the round at this place. */
  correct(index: number): void;
  /** Shows a problem, worded as an error is. Without one, clears the problem that is shown. */
  refuse(problem?: Text): void;
  readonly undo: (() => void) | undefined;
  startAnew(): void;
}

interface PadProps {
  readonly editor: Pick<Editor<unknown, unknown>, 'problem' | 'undo'>;
  /** What is asked. A problem takes its place. */
  readonly question: ComponentChildren;
  /** What has been typed so far. */
  readonly typed?: string;
  /** Gives up the place that was tapped. */
  readonly onClose?: (() => void) | undefined;
  readonly children?: ComponentChildren;
}

export function Pad({
  editor: { problem, undo },
  question,
  typed,
  onClose,
  children,
}: PadProps): VNode {
  useKeys({ u: undo, escape: onClose });
  return (
    <section class="slate-pad">
      <div class="slate-line">
        <Button look="icon" icon="undo" label={slateWords.undo} onPress={undo} />
        {problem ? (
          <p class="problem" role="alert">
            {t(problem)}
          </p>
        ) : (
          <p>{question}</p>
        )}
        {typed !== undefined && <output>{typed}</output>}
        {onClose && <Button look="icon" icon="close" label={closeLabel} onPress={onClose} />}
      </div>
      {children}
    </section>
  );
}

interface PadAreaProps {
  readonly editor: Editor<unknown, unknown>;
  /** The form's own pad. */
  readonly children: ComponentChildren;
}

/** An open question or the game's result takes the place of the form's own pad. */
export function PadArea({ editor, children }: PadAreaProps): ComponentChildren {
  const { question, result } = editor;
  if (question) {
    const asked = <strong>{`${t(roundName)} ${question.index + 1}`}</strong>;
    return (
      <Pad editor={editor} question={asked}>
        <p class="slate-question" role="status">
          {t(question.text)}
        </p>
        <div class="slate-row slate-answers">
          {question.answers.map(({ label, round }, place) => (
            <Button
              key={place}
              look="primary"
              label={label}
              onPress={() => editor.write(question.index, round)}
            />
          ))}
        </div>
      </Pad>
    );
  }
  if (!result) return children;
  return (
    <Pad editor={editor} question={<strong class="verdict">{t(result)}</strong>}>
      <Button look="primary" label={slateWords.fresh} onPress={editor.startAnew} />
    </Pad>
  );
}

const MAX_DIGITS = 3;
const DIGITS = [...'1234567890'];

interface KeypadProps {
  readonly editor: Pick<Editor<unknown, unknown>, 'refuse'>;
  /** The digits so far. */
  readonly typed: string;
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
        <button
          type="button"
          class="button"
          aria-label={t(slateWords.backspace)}
          onClick={backspace}
        >
          <svg class="icon" viewBox="0 0 24 24" aria-hidden="true">
            <path d="M8 5h14v14H8l-6-7zM12 9l6 6m0-6-6 6" />
          </svg>
        </button>
      </div>
      {children && <div class="slate-extras">{children}</div>}
    </div>
  );
}

interface ToggleProps {
  readonly pressed: boolean;
  readonly onPress: () => void;
  /** Its name for screen readers, where the text on it does not say enough. */
  readonly label?: string;
  readonly children: ComponentChildren;
}

export function Toggle({ pressed, onPress, label, children }: ToggleProps): VNode {
  return (
    <button
      type="button"
      class="button slate-toggle"
      aria-label={label}
      aria-pressed={pressed}
      onClick={onPress}
    >
      {children}
    </button>
  );
}
