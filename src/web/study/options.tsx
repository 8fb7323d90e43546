import type { ComponentChildren, VNode } from 'preact';
import { useEffect, useRef } from 'preact/hooks';
import { type InputError, valueOrError } from '../../core/errors.ts';
import { type Fields, readOptions, type Values } from '../../core/options.ts';
import { type Text, text } from '../../core/text.ts';
import { t } from '../shell/settings.ts';
import { FieldInputs } from '../ui/fields.tsx';

const title = text('Options', 'Options', 'Optionen');

export type Typed = Readonly<Record<string, unknown>>;

/** What a form comes to: its values, or what is wrong with them in the form's own words. */
export function readForm<Of extends Fields>(fields: Of, typed: Typed): Values<Of> | InputError {
  return valueOrError(() => {
    const given = Object.entries(fields)
      .filter(([name]) => typed[name] !== undefined)
      .map(([name, field]) => [name, field.read(typed[name], t(field.label))]);
    return readOptions(fields, Object.fromEntries(given));
  });
}

interface InputsProps {
  readonly fields: Fields;
  readonly typed: Typed;
  readonly onChange: (typed: Typed) => void;
}

/** Some fields of a form. */
export function Inputs({ fields, typed, onChange }: InputsProps): VNode {
  return (
    <FieldInputs
      fields={fields}
      values={typed}
      onChange={(name, value) => onChange({ ...typed, [name]: value })}
    />
  );
}

interface OptionsProps extends InputsProps {
  /** The options in a line, for when the form is folded. */
  readonly summary?: Text | undefined;
  /** Comes before the fields. */
  readonly children?: ComponentChildren;
}

/** A form that is folded on a phone, where it would push the result off the screen. */
export function Options({ summary, children, ...inputs }: OptionsProps): VNode {
  const details = useRef<HTMLDetailsElement>(null);
  // An address can bring a bad value, which must not stay folded away.
  useEffect(() => {
    const invalid = details.current?.querySelector('[data-invalid="true"]');
    if (!details.current || !invalid) return;
    details.current.open = true;
    invalid.scrollIntoView({ block: 'center' });
  }, []);
  return (
    <details ref={details} class="study-options" open={matchMedia('(width >= 48rem)').matches}>
      <summary>
        {t(title)} {summary && <span class="soft">{t(summary)}</span>}
      </summary>
      {children}
      <Inputs {...inputs} />
    </details>
  );
}
