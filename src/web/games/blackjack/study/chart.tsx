import type { VNode } from 'preact';
import { InputError } from '../../../../core/errors.ts';
import { valueName } from '../../../../games/blackjack/casino/words.ts';
import { countWords } from '../../../../games/blackjack/counting/words.ts';
import type { Chart, ChartRow } from '../../../../games/blackjack/odds/chart.ts';
import { ROW_KINDS, UPCARDS } from '../../../../games/blackjack/odds/chart.ts';
import {
  bestPlayFact,
  chartFact,
  entriesOf,
  entryName,
  oddsWords,
  rowLabel,
} from '../../../../games/blackjack/odds/words.ts';
import { t } from '../../../shell/settings.ts';
import { Facts } from '../../../study/report.tsx';
import { Problem } from '../../../ui/fields.tsx';
import { TableOptions } from './options.tsx';
import { useStudied } from './use-studied.ts';
import { useTask } from './use-task.ts';
import './chart.css';

export function Study(): VNode {
  const studied = useStudied('casino');
  const { table } = studied;
  const { result: chart, stale } = useTask(table, (tasks, rules) => tasks.strategyChart(rules));
  // This takes as long again, and the chart need not wait for it.
  const valued = useTask(chart, (tasks, it) => tasks.chartValue(it));
  const value = valued.stale ? undefined : valued.result;
  return (
    <div class="study">
      <TableOptions studied={studied} />
      <div class="study-result" aria-busy={stale}>
        <Problem of={table} />
        {!chart && !(table instanceof InputError) && <p role="status">{t(oddsWords.computing)}</p>}
        {chart && (
          <>
            <Legend chart={chart} />
            <div class="strategy">
              {ROW_KINDS.map((kind) => (
                <Block key={kind} kind={kind} chart={chart} />
              ))}
            </div>
            {value !== undefined && <Facts facts={[chartFact(value), bestPlayFact(chart)]} />}
            <p class="soft">{t(countWords.honest)}</p>
          </>
        )}
      </div>
    </div>
  );
}

function Legend({ chart }: { readonly chart: Chart }): VNode {
  return (
    <ul class="strategy-legend">
      {entriesOf(chart).map((entry) => (
        <li key={entry}>
          <span data-entry={entry}>{entry}</span> {t(entryName(entry))}
        </li>
      ))}
    </ul>
  );
}

function Block({ kind, chart }: { readonly kind: ChartRow['kind']; readonly chart: Chart }): VNode {
  const rows = chart.rows.filter((row) => row.kind === kind);
  return (
    <table>
      <caption>
        {t(oddsWords.kinds[kind])} <span class="soft">{t(oddsWords.byUpcard)}</span>
      </caption>
      <thead>
        <tr>
          <td />
          {UPCARDS.map((up) => (
            <th key={up} scope="col">
              {valueName(up)}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {rows.map((row) => (
          <tr key={row.value}>
            <th scope="row">{rowLabel(row)}</th>
            {row.entries.map((entry, column) => (
              <td key={column} data-entry={entry} title={t(entryName(entry))}>
                {entry}
              </td>
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}
