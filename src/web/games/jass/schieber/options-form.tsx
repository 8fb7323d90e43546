import type { VNode } from 'preact';
import type { Fields } from '../../../../core/options.ts';
import { text } from '../../../../core/text.ts';
import type { Contract } from '../../../../games/jass/contracts.ts';
import {
  fields,
  type JassOptions,
  MULTIPLIED,
  multiplier,
  settingOf,
} from '../../../../games/jass/schieber/options.ts';
import { contractName } from '../../../../games/jass/words.ts';
import { settings, t } from '../../../shell/settings.ts';
import { FieldInputs } from '../../../ui/fields.tsx';
import { HouseRules, MultiplierSelect, type OptionsFormProps } from '../inputs.tsx';
import { Sign } from '../score/contract.tsx';

const multipliersLabel = text('Multipliers', 'Multiplicateurs', 'Faktoren');

const { rules, target, rounds, multipliers, ...otherFields } = fields;

/** Schieber's options, for a game or a slate. `houseRules` are offered after the multipliers. */
export function SchieberOptionsForm<Options extends JassOptions>({
  options,
  onChange,
  houseRules = otherFields,
}: OptionsFormProps<Options> & { readonly houseRules?: Fields }): VNode {
  function change(name: string, value: unknown): void {
    const next = { ...options, [name]: value };
    // A set of rules brings its own end and multipliers.
    const { target, rounds } = settingOf(next);
    onChange(name === 'rules' ? { ...next, target, rounds, multipliers: undefined } : next);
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
          <legend>{t(multipliersLabel)}</legend>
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
