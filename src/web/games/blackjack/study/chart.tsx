import type { VNode } from 'preact';
import { tableFields } from '../../../../games/blackjack/casino/table.ts';
import { tableName, valueName } from '../../../../games/blackjack/casino/words.ts';
import type { Chart, ChartRow } from '../../../../games/blackjack/odds/chart.ts';
import { ROW_KINDS, UPCARDS } from '../../../../games/blackjack/odds/chart.ts';
import {
  entriesOf,
  entryName,
  oddsWords,
  rowLabel,
} from '../../../../games/blackjack/odds/words.ts';
import { t } from '../../../shell/settings.ts';
import { Options } from '../../../study/options.tsx';
import { useChart, useStudiedOptions } from './use-table.ts';
import './chart.css';

export function Study(): VNode {
  const [typed, setTyped] = useStudiedOptions();
  const { chart, stale } = useChart(typed);
  return (
    <div class="study">
      <Options
        fields={tableFields}
        typed={typed}
        onChange={setTyped}
        summary={chart && tableName(chart.table)}
      />
      <div class="study-result" aria-busy={stale}>
        <p role="status">
          {t(chart ? oddsWords.bestPlay(oddsWords.gains(chart.ev, true, 3)) : oddsWords.computing)}
        </p>
        {chart && (
          <>
            <Legend chart={chart} />
            <div class="strategy">
              {ROW_KINDS.map((kind) => (
                <Block key={kind} kind={kind} chart={chart} />
              ))}
            </div>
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
