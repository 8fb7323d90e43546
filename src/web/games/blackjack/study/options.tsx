// The parts of the study pages' forms.

import type { VNode } from 'preact';
import { InputError } from '../../../../core/errors.ts';
import { compose, type Text, text, verbatim } from '../../../../core/text.ts';
import {
  NAMED_TABLES,
  namedTablesLabel,
  tableOf,
} from '../../../../games/blackjack/casino/table.ts';
import { SYSTEMS, systemField } from '../../../../games/blackjack/counting/systems.ts';
import { tableName } from '../../../../games/blackjack/words.ts';
import { t } from '../../../shell/settings.ts';
import { Options, readForm } from '../../../study/options.tsx';
import { Choices, FieldInputs, Problem } from '../../../ui/fields.tsx';
import type { Studied } from './use-studied.ts';

interface FormProps {
  readonly studied: Studied;
}

/** The table in a line, unless something is wrong with it. */
export function summaryOf({ table }: Studied): Text | undefined {
  if (table instanceof InputError) return undefined;
  const { penetration } = table;
  const dealt =
    penetration === 0
      ? text('shuffled every round', 'mélange à chaque donne', 'jede Runde gemischt')
      : text(
          `${penetration} % of the shoe dealt`,
          `${penetration} % du sabot distribué`,
          `${penetration} % des Schlittens gespielt`,
        );
  return compose((it) => `${tableName(tableOf(table))[it]} · ${dealt[it]}`);
}

export function NamedTables({ studied: { typed, setTyped, table } }: FormProps): VNode {
  const rules = table instanceof InputError ? undefined : tableName(tableOf(table)).en;
  return (
    <Choices
      label={namedTablesLabel}
      choices={NAMED_TABLES.map((value) => ({ value, label: value.name }))}
      value={NAMED_TABLES.find((named) => tableName(named.table).en === rules)}
      onChange={(named) => setTyped({ ...typed, ...named.table })}
    />
  );
}

/** The form of a page about the casino alone. If it is about `counting`, it starts with the system. */
export function TableOptions({ studied, counting }: FormProps & { counting?: boolean }): VNode {
  const { typed, setTyped, fields } = studied;
  return (
    <Options fields={fields} typed={typed} onChange={setTyped} summary={summaryOf(studied)}>
      {counting && <SystemInputs studied={studied} />}
      <NamedTables studied={studied} />
    </Options>
  );
}

const computing = text('Computing…', 'Calcul en cours…', 'Wird berechnet…');

/** What stands in for a result that is not there: a progress bar, or the error in the `options`. */
export function Pending({ options, done }: { options: unknown; done?: number }): VNode {
  if (options instanceof InputError) return <Problem of={options} />;
  return (
    <label class="study-run row">
      {t(computing)} <progress value={done} />
    </label>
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
    </>
  );
}
