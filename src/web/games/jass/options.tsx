// Parts of the forms that set up a game or a slate.

import type { ComponentChildren, VNode } from 'preact';
import { useState } from 'preact/hooks';
import { itemAt } from '../../../core/errors.ts';
import type { Fields } from '../../../core/options.ts';
import { text } from '../../../core/text.ts';
import type { Contract } from '../../../games/jass/contracts.ts';
import {
  fields,
  type JassOptions,
  MAX_MULTIPLIER,
  MULTIPLIED,
  multiplier,
  settingOf,
  withEnd,
} from '../../../games/jass/schieber/options.ts';
import { contractName } from '../../../games/jass/words.ts';
import { settings, t } from '../../shell/settings.ts';
import { FieldInputs } from '../../ui/fields.tsx';
import { Sign } from './score/contract.tsx';
import './options.css';

const words = {
  houseRules: text('House rules', 'Règles maison', 'Hausregeln'),
  multipliers: text('Multipliers', 'Multiplicateurs', 'Faktoren'),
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

const { rules, target, rounds, multipliers, ...otherFields } = fields;

/** Schieber's options, for a game or a slate. `houseRules` are offered after the multipliers. */
export function SchieberOptionsForm<Options extends JassOptions>({
  options: given,
  onChange,
  houseRules = otherFields,
}: OptionsFormProps<Options> & { readonly houseRules?: Fields }): VNode {
  // The form opens with the usual end filled in. After that, a box that is cleared stays empty.
  const [first] = useState(given);
  const options = given === first ? withEnd(given) : given;
  function change(name: string, value: unknown): void {
    const next = { ...options, [name]: value };
    // A set of rules brings its own end and multipliers.
    const reset = { target: undefined, rounds: undefined, multipliers: undefined };
    onChange(name === 'rules' ? withEnd({ ...next, ...reset }) : next);
  }
  function multiply(contract: Contract, factor: number): void {
    const factors = MULTIPLIED.map((it) => (it === contract ? factor : multiplier(options, it)));
    change('multipliers', factors.join(' '));
  }
  const inputs = { values: { ...options } as Record<string, unknown>, onChange: change };
  return (
    <>
      <FieldInputs fields={{ rules, target, rounds }} {...inputs} />
      <HouseRules>
        <fieldset class="field">
          <legend>{t(words.multipliers)}</legend>
          <div class="jass-multipliers">
            {settingOf(options).contracts.map((contract) => (
              <span key={contract} class="row">
                <Sign kind={contract} />
                <MultiplierSelect
                  label={t(contractName(contract, settings.value.pack))}
                  value={multiplier(options, contract)}
                  onChange={(factor) => multiply(contract, factor)}
                />
              </span>
            ))}
          </div>
        </fieldset>
        <FieldInputs fields={houseRules} {...inputs} />
      </HouseRules>
    </>
  );
}
