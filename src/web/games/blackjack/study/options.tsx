// The options of the study pages, which they share through the address.
import type { ComponentChildren, VNode } from 'preact';
import { InputError } from '../../../../core/errors.ts';
import type { Fields } from '../../../../core/options.ts';
import { type Text, text, verbatim } from '../../../../core/text.ts';
import { NAMED_TABLES, namedTablesLabel } from '../../../../games/blackjack/casino/named-tables.ts';
import {
  excludedRules,
  type Table,
  tableFields,
} from '../../../../games/blackjack/casino/table.ts';
import { tableName } from '../../../../games/blackjack/casino/words.ts';
import { SYSTEMS, systemField } from '../../../../games/blackjack/counting/systems.ts';
import { rulesField } from '../../../../games/blackjack/options.ts';
import { simulationFields } from '../../../../games/blackjack/simulation/options.ts';
import { trainerFields } from '../../../../games/blackjack/trainer/options.ts';
import { useAddressOptions } from '../../../shell/address-state.ts';
import { currentGame } from '../../../storage/current.ts';
import { Options, Problem, readForm, type Typed } from '../../../study/options.tsx';
import { gamesChoice } from '../../../study/simulation.tsx';
import { Choices, FieldInputs } from '../../../ui/fields.tsx';

const studyFields = {
  rules: rulesField,
  ...trainerFields,
  // The simulation's `indices` has another default, so the trainer's goes by this name.
  drilled: trainerFields.indices,
  ...simulationFields,
  games: gamesChoice,
};

interface Studied {
  readonly typed: Typed;
  readonly setTyped: (typed: Typed) => void;
  /** The table's rules that the others leave room for. */
  readonly openRules: Fields;
  readonly table: Table | InputError;
  /** The table in words. */
  readonly summary: Text | undefined;
}

/** What the address says, or else the options of the game last played. */
export function useStudied(): Studied {
  const [typed, setTyped] = useAddressOptions(
    studyFields,
    () => (currentGame('blackjack')?.record.options as Typed | undefined) ?? {},
  );
  const excluded = excludedRules(typed);
  const open = Object.entries(tableFields).filter(([name]) => !excluded.includes(name));
  const openRules = Object.fromEntries(open);
  const table = readForm(openRules, typed) as Table | InputError;
  const summary = table instanceof InputError ? undefined : tableName(table);
  return { typed, setTyped, openRules, table, summary };
}

interface FormProps {
  readonly studied: Studied;
}

export function NamedTables({ studied: { typed, setTyped, summary } }: FormProps): VNode {
  return (
    <Choices
      label={namedTablesLabel}
      choices={NAMED_TABLES.map((value) => ({ value, label: value.name }))}
      value={NAMED_TABLES.find(({ table }) => tableName(table).en === summary?.en)}
      onChange={({ table }) => setTyped({ ...typed, ...table, rules: 'casino' })}
    />
  );
}

/** The form of a page about the casino alone. `children` come before the table's rules, and `fields` after. */
export function TableOptions({
  studied,
  fields = {},
  children,
}: FormProps & { readonly fields?: Fields; readonly children?: ComponentChildren }): VNode {
  const { typed, setTyped, openRules, summary } = studied;
  return (
    <Options
      fields={{ ...openRules, ...fields }}
      typed={typed}
      onChange={(next) => setTyped({ ...next, rules: 'casino' })}
      summary={summary}
    >
      {children}
      <NamedTables studied={studied} />
    </Options>
  );
}

const systemLabel = text('Counting system', 'Système de comptage', 'Zählsystem');
const tagsLabel = text('Tags, ace to ten', "Valeurs, de l'as au dix", 'Werte, Ass bis Zehn');
const tagFields = { system: { ...systemField, label: tagsLabel } };

/** A system by its name, or by tags that may be typed over those of a named one. */
export function SystemInputs({ studied: { typed, setTyped } }: FormProps): VNode {
  const read = readForm(tagFields, typed);
  const named =
    read instanceof InputError ? undefined : SYSTEMS.find(({ name }) => name === read.system);
  const change = (system: unknown): void => setTyped({ ...typed, system });
  return (
    <>
      <Choices
        label={systemLabel}
        choices={SYSTEMS.map((value) => ({ value, label: verbatim(value.title) }))}
        value={named}
        onChange={({ name }) => change(name)}
      />
      <FieldInputs
        fields={tagFields}
        values={{ system: named?.tags.join(' ') ?? typed.system }}
        onChange={(_, system) => change(system)}
      />
      <Problem of={read} />
    </>
  );
}
