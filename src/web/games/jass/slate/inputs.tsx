// The boxes and lists of the slate's dialogs.

import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { itemAt } from '../../../../core/errors.ts';
import { text } from '../../../../core/text.ts';
import { t } from '../../../shell/settings.ts';
import './dialogs.css';

const multiplierName = text('multiplier', 'multiplicateur', 'Faktor');

interface SelectProps<Value> {
  /** Its name for screen readers. */
  readonly label: string;
  readonly values: readonly Value[];
  readonly nameOf: (value: Value) => string;
  readonly value: Value;
  readonly onChange: (value: Value) => void;
}

export function Select<Value>({
  label,
  values,
  nameOf,
  value,
  onChange,
}: SelectProps<Value>): VNode {
  return (
    <select
      class="input"
      aria-label={label}
      value={values.indexOf(value)}
      onChange={({ currentTarget }) => onChange(itemAt(values, currentTarget.selectedIndex))}
    >
      {values.map((it, index) => (
        <option key={index} value={index}>
          {nameOf(it)}
        </option>
      ))}
    </select>
  );
}

interface MultiplierProps extends Pick<SelectProps<number>, 'value' | 'onChange'> {
  /** The name of what is multiplied. */
  readonly of: string;
  readonly max: number;
}

export function MultiplierSelect({ of, max, ...chosen }: MultiplierProps): VNode {
  return (
    <Select
      label={`${of}, ${t(multiplierName)}`}
      values={Array.from({ length: max }, (_, index) => index + 1)}
      nameOf={(factor) => `×${factor}`}
      {...chosen}
    />
  );
}

interface PointsInputProps {
  /** Its name for screen readers. */
  readonly label: string;
  /** An empty box shows the placeholder. */
  readonly value: number | undefined;
  readonly placeholder?: string;
  /** Gets `undefined` for an empty box, and `NaN` for anything else that is not a whole number. */
  readonly onChange: (points: number | undefined) => void;
}

/** A box for a number. Its content is selected on focus, so whatever is typed replaces it. */
export function PointsInput({ label, value, placeholder, onChange }: PointsInputProps): VNode {
  const [typed, setTyped] = useState<string>();
  function type(digits: string): void {
    setTyped(digits);
    if (digits.trim() === '') onChange(undefined);
    else onChange(/^\s*\d+\s*$/.test(digits) ? Number(digits) : Number.NaN);
  }
  return (
    <input
      class="input"
      inputMode="numeric"
      autocomplete="off"
      maxLength={4}
      aria-label={label}
      placeholder={placeholder}
      value={typed ?? (Number.isInteger(value) ? value : '')}
      onFocus={({ currentTarget }) => currentTarget.select()}
      onBlur={() => setTyped(undefined)}
      onInput={({ currentTarget }) => type(currentTarget.value)}
    />
  );
}
