import type { VNode } from 'preact';
import { useId, useState } from 'preact/hooks';
import { InputError, valueOrError } from '../../core/errors.ts';
import type { Choice, Field, Fields } from '../../core/options.ts';
import { capitalised, type Text } from '../../core/text.ts';
import { t } from '../shell/settings.ts';
import './fields.css';

interface FieldInputsProps {
  readonly fields: Fields;
  readonly values: Readonly<Record<string, unknown>>;
  /** Gets what was chosen or typed, unchecked; `undefined` for an emptied box. */
  readonly onChange: (name: string, value: unknown) => void;
}

/** A form made from the same declarations as the terminal's flags and menus. */
export function FieldInputs({ fields, values, onChange }: FieldInputsProps): VNode {
  return (
    <>
      {Object.entries(fields).map(([name, field]) => (
        <FieldInput
          key={name}
          field={field}
          value={values[name]}
          onChange={(value) => onChange(name, value)}
        />
      ))}
    </>
  );
}

/** Throws an `InputError` for the first bad value, and calls its option what the form calls it. */
export function checkFields(fields: Fields, values: Readonly<Record<string, unknown>>): void {
  for (const [name, field] of Object.entries(fields)) {
    if (values[name] !== undefined) field.read(values[name], t(field.label));
  }
}

/** Says what is wrong, if `of` is an `InputError`. It draws nothing for any other value. */
export function Problem({ of }: { readonly of: unknown }): VNode | false {
  return of instanceof InputError && <Alert text={capitalised(of.text, '.')} />;
}

/** An error message, which a screen reader reads out at once. It draws nothing without a text. */
export function Alert({ text }: { readonly text: Text | false | undefined }): VNode | null {
  if (!text) return null;
  return (
    <p class="problem" role="alert">
      {t(text)}
    </p>
  );
}

interface InputProps<Value = unknown> {
  readonly value: Value | undefined;
  readonly onChange: (value: Value) => void;
}

/** A field, and under it whatever is wrong with its value. */
function FieldInput({ field, value, onChange }: InputProps & { readonly field: Field }): VNode {
  const problemId = useId();
  const read =
    value === undefined ? undefined : valueOrError(() => field.read(value, t(field.label)));
  const problem = read instanceof InputError && capitalised(read.text, '.');
  return (
    <div class="field" data-invalid={Boolean(problem)}>
      <Control {...{ field, value, onChange }} problemId={problem ? problemId : undefined} />
      <p id={problemId} class="problem" aria-live="polite">
        {problem && t(problem)}
      </p>
    </div>
  );
}

interface ControlProps extends InputProps {
  readonly field: Field;
  /** The id of the message that says what is wrong with the value, if anything is. */
  readonly problemId: string | undefined;
}

function Control({ field, value, onChange, problemId }: ControlProps): VNode {
  // What is being typed is shown as typed, even if the owner of the value tidies it.
  const [draft, setDraft] = useState<string>();
  if (field.kind === 'choice') {
    return <Choices label={field.label} choices={field.choices} {...{ value, onChange }} />;
  }
  if (field.kind === 'flag') {
    return (
      <label class="field-row">
        {t(field.label)}
        <input
          class="switch"
          type="checkbox"
          checked={value === true}
          onChange={({ currentTarget }) => onChange(currentTarget.checked)}
        />
      </label>
    );
  }
  return (
    <label class="field-row">
      {t(field.label)}
      <input
        class="input"
        type="text"
        autocomplete="off"
        aria-invalid={problemId !== undefined}
        aria-describedby={problemId}
        // A phone's number keys have no minus.
        inputMode={field.kind === 'integer' && field.min >= 0 ? 'numeric' : 'text'}
        placeholder={field.kind === 'integer' ? `${field.min}–${field.max}` : field.placeholder}
        value={draft ?? String(value ?? '')}
        onBlur={() => setDraft(undefined)}
        onInput={({ currentTarget }) => {
          setDraft(currentTarget.value);
          onChange(currentTarget.value.trim() || undefined);
        }}
      />
    </label>
  );
}

interface ChoicesProps<Value> extends InputProps<Value> {
  readonly label: Text;
  readonly choices: readonly Choice<Value>[];
}

/** What fits across a phone. */
const LETTERS_IN_A_ROW = 32;

/** Choices too long for one row are set in even columns: three if they are many and short. */
function layoutOf(labels: readonly string[]): string {
  const rows = labels.join('').length / LETTERS_IN_A_ROW;
  if (rows <= 1) return 'segments';
  return labels.length > 4 && rows <= 2 ? 'segments segments-thirds' : 'segments segments-halves';
}

/** Radio buttons side by side, so that every choice is seen and is one tap away. */
export function Choices<Value>({ label, choices, value, onChange }: ChoicesProps<Value>): VNode {
  const group = useId();
  return (
    <fieldset class="field">
      <legend>{t(label)}</legend>
      <div class={layoutOf(choices.map((choice) => t(choice.label)))}>
        {choices.map((choice) => (
          <label key={choice.label.en}>
            <input
              type="radio"
              name={group}
              checked={choice.value === value}
              onChange={() => onChange(choice.value)}
            />
            <span>{t(choice.label)}</span>
          </label>
        ))}
      </div>
    </fieldset>
  );
}
