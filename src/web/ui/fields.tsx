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
  /** Gets the unchecked value that was chosen or typed, or `undefined` for an empty box. */
  readonly onChange: (name: string, value: unknown) => void;
}

/** A form made from the same declarations as the terminal's flags and menus. */
export function FieldInputs({ fields, values, onChange }: FieldInputsProps): VNode[] {
  return Object.entries(fields).map(([name, field]) => (
    <FieldInput
      key={name}
      field={field}
      value={values[name]}
      onChange={(to) => onChange(name, to)}
    />
  ));
}

/** Throws an `InputError` for the first bad value. The error names the option by its label. */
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

/** A field's control, and under it whatever is wrong with its value. */
function FieldInput({ field, value, onChange }: InputProps & { readonly field: Field }): VNode {
  const problemId = useId();
  // While the person types, the box shows their text, even if `onChange` tidies it.
  const [draft, setDraft] = useState<string>();
  const read = value !== undefined && valueOrError(() => field.read(value, t(field.label)));
  const problem = read instanceof InputError && capitalised(read.text, '.');
  return (
    <div class="field" data-invalid={Boolean(problem)}>
      {field.kind === 'choice' ? (
        <Choices label={field.label} choices={field.choices} {...{ value, onChange }} />
      ) : (
        // biome-ignore lint/a11y/noLabelWithoutControl: both branches are inputs.
        <label class="field-row row spread">
          {t(field.label)}
          {field.kind === 'flag' ? (
            <input
              class="switch"
              type="checkbox"
              checked={value === true}
              onChange={({ currentTarget }) => onChange(currentTarget.checked)}
            />
          ) : (
            <input
              class="input"
              type="text"
              autocomplete="off"
              aria-invalid={Boolean(problem)}
              aria-describedby={problem ? problemId : undefined}
              // A phone's numeric keyboard has no minus sign.
              inputMode={field.kind === 'integer' && field.min >= 0 ? 'numeric' : 'text'}
              placeholder={
                field.kind === 'integer' ? `${field.min}–${field.max}` : field.placeholder
              }
              value={draft ?? String(value ?? '')}
              onBlur={() => setDraft(undefined)}
              onInput={({ currentTarget }) => {
                setDraft(currentTarget.value);
                onChange(currentTarget.value.trim() || undefined);
              }}
            />
          )}
        </label>
      )}
      <p id={problemId} class="problem" aria-live="polite">
        {problem && t(problem)}
      </p>
    </div>
  );
}

interface ChoicesProps<Value> extends InputProps<Value> {
  readonly label: Text;
  readonly choices: readonly Choice<Value>[];
}

/** About this many letters fit across a phone. */
const LETTERS_IN_A_ROW = 32;

/** Choices that are too long for one row go into two columns, or three if they are many and short. */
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
