// The options that the study pages share. They are kept in the address, and the table is remembered.

import { useLayoutEffect, useRef } from 'preact/hooks';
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
import type { Tasks } from '../../../../games/blackjack/tasks.ts';
import { trainerFields } from '../../../../games/blackjack/trainer/options.ts';
import type { Params } from '../../../shell/address.ts';
import { paramsOf, useAddressOptions } from '../../../shell/address-state.ts';
import { currentGame } from '../../../storage/current.ts';
import { readPreference, writePreference } from '../../../storage/local.ts';
import { readForm, type Typed } from '../../../study/options.tsx';
import { gamesChoice } from '../../../study/simulation.tsx';
import { tasksOf } from '../../../worker/client.ts';
import { useAnswer } from '../../../worker/use-answer.ts';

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
  /** The casino table that the person was playing at when this was stored. */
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

/** If the address names any casino option, those that it leaves out take their defaults. */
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

/** A page that is only about the casino passes that as `rules`. */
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

/**
 * What the worker computes for a form's values, unless they are missing or wrong. The last result
 * stays, as `stale`, until the next is ready.
 */
export function useTask<Options, Result>(
  options: Options | InputError | undefined,
  compute: (tasks: Tasks, options: Options) => Result | Promise<Result>,
): { readonly result: Result | undefined; readonly stale: boolean } {
  // The options are compared as JSON, so that typing the same ones again computes nothing.
  const wanted = options instanceof InputError ? undefined : JSON.stringify(options);
  const { answer, failed } = useAnswer(wanted, async (json, signal) =>
    compute(tasksOf<Tasks>('blackjack', signal), JSON.parse(json)),
  );
  const last = useRef<Result | undefined>(undefined);
  last.current = answer ?? last.current;
  if (failed) throw new Error('The worker could not compute this page');
  return { result: last.current, stale: !answer };
}
