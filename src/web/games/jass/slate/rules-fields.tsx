// The rules of each form in a slate's set-up. Only those that change what is written are offered.

import type { ComponentChildren, VNode } from 'preact';
import { flag } from '../../../../core/options.ts';
import { type Text, text } from '../../../../core/text.ts';
import { fields as coiffeurFields } from '../../../../games/jass/coiffeur/options.ts';
import type { Contract } from '../../../../games/jass/contracts.ts';
import { fields as differenzlerFields } from '../../../../games/jass/differenzler/options.ts';
import {
  MAX_MULTIPLIER,
  MULTIPLIED,
  multiplier,
  readJassOptions,
  fields as schieberFields,
  settingOf,
} from '../../../../games/jass/schieber/options.ts';
import { contractName } from '../../../../games/jass/words.ts';
import { settings, t } from '../../../shell/settings.ts';
import { Choices, FieldInputs } from '../../../ui/fields.tsx';
import { Sign } from '../score/contract.tsx';
import { ClubRows } from './club-rows.tsx';
import { MultiplierSelect } from './inputs.tsx';
import { type ClubSheet, standardRows } from './scoring/coiffeur.ts';
import { hillField, type SchieberOptions } from './scoring/schieber.ts';

const words = {
  houseRules: text('House rules', 'Règles maison', 'Hausregeln'),
  multipliers: text('Multipliers', 'Multiplicateurs', 'Faktoren'),
  ownRows: (count: number): Text =>
    text(`Own rows: ${count}`, `Lignes maison : ${count}`, `Eigene Zeilen: ${count}`),
  tens: text(
    'Round to tens: 97 counts 10',
    'Arrondir aux dizaines : 97 compte 10',
    'Auf Zehner runden: 97 zählt 10',
  ),
};

export interface RulesProps<Options> {
  /** The options as they stand in the dialog. A number may still be the text that was typed. */
  readonly options: Options;
  readonly onChange: (options: Options) => void;
}

/** What most tables never change is folded away. */
function HouseRules({ children }: { readonly children: ComponentChildren }): VNode {
  return (
    <details class="slate-house-rules">
      <summary>{t(words.houseRules)}</summary>
      <div class="stack">{children}</div>
    </details>
  );
}

export function SchieberRules({ options, onChange }: RulesProps<SchieberOptions>): VNode {
  function change(name: string, value: unknown): void {
    // A set of rules brings its own end and multipliers.
    const { target, rounds, multipliers } =
      name === 'rules' ? readJassOptions({ rules: value }) : options;
    onChange({ ...options, target, rounds, multipliers, [name]: value });
  }
  function multiply(contract: Contract, factor: number): void {
    const factors = MULTIPLIED.map((it) => (it === contract ? factor : multiplier(options, it)));
    change('multipliers', factors.join(' '));
  }
  const { rules, target, rounds, melds, sharedMelds, matchBonus } = schieberFields;
  const inputs = { values: { ...options }, onChange: change };
  return (
    <>
      <FieldInputs fields={{ rules, target, rounds }} {...inputs} />
      <HouseRules>
        <fieldset class="field">
          <legend>{t(words.multipliers)}</legend>
          <div class="slate-multipliers">
            {settingOf(options).contracts.map((contract) => (
              <span key={contract}>
                <Sign kind={contract} />
                <MultiplierSelect
                  of={t(contractName(contract, settings.value.pack))}
                  max={MAX_MULTIPLIER}
                  value={multiplier(options, contract)}
                  onChange={(factor) => multiply(contract, factor)}
                />
              </span>
            ))}
          </div>
        </fieldset>
        <FieldInputs fields={{ hill: hillField, melds, sharedMelds, matchBonus }} {...inputs} />
      </HouseRules>
    </>
  );
}

export function CoiffeurRules({ options, onChange }: RulesProps<ClubSheet>): VNode {
  const sizes = coiffeurFields.rows.kind === 'choice' ? coiffeurFields.rows.choices : [];
  const isChosen = (rows: 8 | 10): boolean =>
    JSON.stringify(standardRows({ rows })) === JSON.stringify(options.rows);
  const size = sizes.find(({ value }) => isChosen(value))?.value ?? 'own';
  const own = { value: 'own', label: words.ownRows(options.rows.length) } as const;
  return (
    <>
      <Choices<8 | 10 | 'own'>
        label={coiffeurFields.rows.label}
        choices={size === 'own' ? [...sizes, own] : sizes}
        value={size}
        onChange={(rows) =>
          rows !== 'own' && onChange({ ...options, rows: standardRows({ rows }) })
        }
      />
      <HouseRules>
        <FieldInputs
          fields={{ tens: flag(words.tens) }}
          values={options}
          onChange={(_, tens) => onChange({ ...options, tens: tens === true })}
        />
        <ClubRows
          rows={options.rows}
          onChange={(rows) => onChange({ ...options, rows: [...rows] })}
        />
      </HouseRules>
    </>
  );
}

export function DifferenzlerRules({
  options,
  onChange,
}: RulesProps<Record<string, unknown>>): VNode {
  return (
    <FieldInputs
      fields={differenzlerFields}
      values={options}
      onChange={(name, value) => onChange({ ...options, [name]: value })}
    />
  );
}
