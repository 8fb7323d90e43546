import { useRef, useState } from 'preact/hooks';
import { InputError } from '../../../../core/errors.ts';
import { readOptions } from '../../../../core/options.ts';
import { type Table, tableFields } from '../../../../games/blackjack/casino/table.ts';
import type { Chart } from '../../../../games/blackjack/odds/chart.ts';
import { fields } from '../../../../games/blackjack/options.ts';
import { currentGame } from '../../../storage/current.ts';
import { readForm, type Typed } from '../../../study/options.tsx';
import { tasksOf } from '../../../worker/client.ts';
import { useAnswer } from '../../../worker/use-answer.ts';

/** What was last typed on a study page, and the options of the table that it started from. */
let edited: { readonly from: string; readonly typed: Typed } | undefined;

function optionsAtTable(): Typed {
  try {
    return readOptions(fields, currentGame('blackjack')?.record.options);
  } catch (error) {
    // The table itself says so when its game is unreadable.
    if (error instanceof InputError) return readOptions(fields);
    throw error;
  }
}

/** The options of the study pages: the table's, with any changes made here since. */
export function useStudiedOptions(): [Typed, (typed: Typed) => void] {
  const [atTable] = useState(optionsAtTable);
  const from = JSON.stringify(atTable);
  const [typed, setTyped] = useState(edited?.from === from ? edited.typed : atTable);
  const change = (next: Typed): void => {
    edited = { from, typed: next };
    setTyped(next);
  };
  return [typed, change];
}

/** The chart of the typed table, from the worker. The last one stays until the next is ready. */
export function useChart(typed: Typed): { chart: Chart | undefined; stale: boolean } {
  const table: Table | InputError = readForm(tableFields, typed);
  // As text, so that the same table typed again is the same question.
  const wanted = table instanceof InputError ? undefined : JSON.stringify(table);
  const { answer, failed } = useAnswer(wanted, (json, signal) =>
    tasksOf<{ strategyChart(table: Table): Promise<Chart> }>('blackjack', signal).strategyChart(
      JSON.parse(json),
    ),
  );
  const last = useRef<Chart | undefined>(undefined);
  last.current = answer ?? last.current;
  if (failed) throw new Error('The worker could not compute the chart');
  return { chart: last.current, stale: !answer };
}
