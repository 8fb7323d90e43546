// Parts of the forms that set up a game or a slate.

import type { ComponentChildren, VNode } from 'preact';
import { itemAt } from '../../../core/errors.ts';
import { text } from '../../../core/text.ts';
import { MAX_MULTIPLIER } from '../../../games/jass/schieber/options.ts';
import { t } from '../../shell/settings.ts';
import './inputs.css';

const words = {
  houseRules: text('House rules', 'Règles maison', 'Hausregeln'),
  multiplier: text('multiplier', 'multiplicateur', 'Faktor'),
};

export interface OptionsFormProps<Options> {
  /** The options as they stand in the form. A number may still be the text that was typed. */
  readonly options: Options;
  readonly onChange: (options: Options) => void;
}

/** Folds away the options that most players never change. */
export function HouseRules({ children }: { readonly children: ComponentChildren }): VNode {
  return (
    <details class="jass-house-rules">
      <summary>{t(words.houseRules)}</summary>
      <div class="stack">{children}</div>
    </details>
  );
}

interface SelectProps<Value> {
  /** Its name for screen readers. */
  readonly label: string;
  readonly values: readonly Value[];
  readonly nameOf: (value: Value) => string;
  readonly value: Value;
  readonly onChange: (value: Value) => void;
}

export function Select<Value>(props: SelectProps<Value>): VNode {
  const { label, values, nameOf, value, onChange } = props;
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

/** `label` names what is multiplied. */
export function MultiplierSelect(props: Omit<SelectProps<number>, 'values' | 'nameOf'>): VNode {
  const values = Array.from({ length: MAX_MULTIPLIER }, (_, index) => index + 1);
  const label = `${props.label}, ${t(words.multiplier)}`;
  return <Select {...props} label={label} values={values} nameOf={(factor) => `×${factor}`} />;
}
