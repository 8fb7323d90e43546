// The options that the study pages share. They are kept in the address, and the table is remembered.

import { useLayoutEffect } from 'preact/hooks';
import * as v from 'valibot';
import { InputError } from '../../../../core/errors.ts';
import type { Fields } from '../../../../core/options.ts';
import {
  excludedRules,
  penetrationField,
  type Table,
  tableFields,
} from '../../../../games/blackjack/casino/table.ts';
import { rulesField } from '../../../../games/blackjack/options.ts';
import { simulationFields } from '../../../../games/blackjack/simulation/options.ts';
import { trainerFields } from '../../../../games/blackjack/trainer/options.ts';
import type { Params } from '../../../shell/address.ts';
import { paramsOf, useAddressOptions } from '../../../shell/address-state.ts';
import { currentGame } from '../../../storage/current.ts';
import { readPreference, writePreference } from '../../../storage/local.ts';
import { readForm, type Typed } from '../../../study/options.tsx';
import { gamesChoice } from '../../../study/simulation.tsx';

/** The house rules and the cut card. */
const casinoFields = { ...tableFields, penetration: penetrationField };
const playedFields = { rules: rulesField, ...casinoFields };
const rememberedFields = { ...playedFields, system: trainerFields.system };

const studyFields = {
  rules: rulesField,
  ...trainerFields,
  // The simulation's `indices` has another default, so the trainer's goes by this name.
  drilled: trainerFields.indices,
  ...simulationFields,
  games: gamesChoice,
};

const KEY = 'setup:blackjack-study';

const paramsSchema = v.record(v.string(), v.string());
const rememberedSchema = v.object({
  studied: paramsSchema,
  /** The casino table that the person was playing at then. */
  played: v.optional(paramsSchema),
});

function tablePlayed(): Params | undefined {
  const options = currentGame('blackjack')?.record.options as Typed | undefined;
  return options?.rules === 'casino' ? paramsOf(playedFields, options) : undefined;
}

/** The table that was studied last, unless the person has sat down at another one since. */
function lastTable(): Params {
  const last = readPreference(KEY, (data) => v.parse(rememberedSchema, data));
  const played = tablePlayed();
  const isNew = played && JSON.stringify(played) !== JSON.stringify(last?.played);
  return isNew ? played : (last?.studied ?? {});
}

/** An address that names a casino table has all of it: whatever it leaves out is the default. */
function withTable(given: Params): Params {
  const named = given.rules === 'casino' || Object.keys(casinoFields).some((it) => it in given);
  return { ...(named ? { rules: 'casino' } : lastTable()), ...given };
}

export interface Studied {
  readonly typed: Typed;
  readonly setTyped: (typed: Typed) => void;
  /** The fields of the table, without the rules that others exclude. */
  readonly fields: Fields;
  readonly table: (Table & { readonly penetration: number }) | InputError;
}

/** `rules` is for a page that has only those. */
export function useStudied(rules?: 'casino'): Studied {
  const [typed, setTyped] = useAddressOptions(studyFields, (given) => ({
    ...withTable(given),
    ...(rules && { rules }),
  }));
  useLayoutEffect(() => {
    if (readForm(rememberedFields, typed) instanceof InputError) return;
    writePreference(KEY, { studied: paramsOf(rememberedFields, typed), played: tablePlayed() });
  }, [typed]);
  const excluded = excludedRules(typed);
  const open = Object.entries(casinoFields).filter(([name]) => !excluded.includes(name));
  const fields = Object.fromEntries(open);
  return { typed, setTyped, fields, table: readForm(fields, typed) as Studied['table'] };
}
