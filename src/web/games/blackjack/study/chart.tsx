import type { VNode } from 'preact';
import { countWords } from '../../../../games/blackjack/counting/words.ts';
import {
  type Chart,
  type ChartRow,
  ROW_KINDS,
  UPCARDS,
} from '../../../../games/blackjack/odds/chart.ts';
import {
  cellLetters,
  cellName,
  cellsOf,
  chartFacts,
  howToRead,
  rowKindNames,
  rowLabel,
} from '../../../../games/blackjack/odds/words.ts';
import { valueName } from '../../../../games/blackjack/words.ts';
import { t } from '../../../shell/settings.ts';
import { Facts } from '../../../study/report.tsx';
import { Pending, TableOptions } from './options.tsx';
import { useStudied, useTask } from './use-studied.ts';
import './chart.css';

export function Study(): VNode {
  const studied = useStudied('casino');
  const { table } = studied;
  const { result, stale } = useTask(table, async (tasks, rules) => {
    const chart = await tasks.strategyChart(rules);
    return { chart, value: await tasks.chartValue(chart) };
  });
  return (
    <div class="study">
      <TableOptions studied={studied} />
      <div class="stack" aria-busy={stale}>
        {stale && <Pending options={table} />}
        {result && <Strategy {...result} />}
      </div>
    </div>
  );
}

function Strategy({ chart, value }: { readonly chart: Chart; readonly value: number }): VNode {
  return (
    <>
      <p>{t(howToRead)}</p>
      <ul class="strategy-legend row small">
        {cellsOf(chart).map((cell) => (
          <li key={cell}>
            <span data-cell={cell}>{t(cellLetters(cell))}</span> {t(cellName(cell))}
          </li>
        ))}
      </ul>
      <div class="strategy">
        {ROW_KINDS.map((kind) => (
          <Block key={kind} kind={kind} chart={chart} />
        ))}
      </div>
      <Facts facts={chartFacts(chart, value)} />
      <p class="soft">{t(countWords.warning)}</p>
    </>
  );
}

function Block({ kind, chart }: { readonly kind: ChartRow['kind']; readonly chart: Chart }): VNode {
  const rows = chart.rows.filter((row) => row.kind === kind);
  return (
    <table>
      <caption>{t(rowKindNames[kind])}</caption>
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
              <td key={column} data-cell={entry} title={t(cellName(entry))}>
                {t(cellLetters(entry))}
              </td>
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}
