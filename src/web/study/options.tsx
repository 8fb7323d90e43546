import type { ComponentChildren, VNode } from 'preact';
import { useEffect, useRef } from 'preact/hooks';
import { type InputError, valueOrError } from '../../core/errors.ts';
import { type Fields, readOptions, type Values } from '../../core/options.ts';
import { type Text, text } from '../../core/text.ts';
import { t } from '../shell/settings.ts';
import { FieldInputs } from '../ui/fields.tsx';

const title = text('Options', 'Options', 'Optionen');

export type Typed = Readonly<Record<string, unknown>>;

/** A form's checked values, or an error that calls the bad field by its label. */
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
  const change = (name: string, value: unknown): void => onChange({ ...typed, [name]: value });
  return <FieldInputs fields={fields} values={typed} onChange={change} />;
}

interface OptionsProps extends InputsProps {
  /** The options in a line, for when the form is folded. */
  readonly summary?: Text | undefined;
  /** Further inputs, which come before the fields. */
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
    <details
      ref={details}
      class="study-options panel"
      open={matchMedia('(width >= 48rem)').matches}
    >
      <summary>
        {t(title)} {summary && <span class="soft small">{t(summary)}</span>}
      </summary>
      {children}
      <Inputs {...inputs} />
    </details>
  );
}
