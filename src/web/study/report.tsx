import type { VNode } from 'preact';
import type { Fact, Report } from '../../core/figures.ts';
import { t } from '../shell/settings.ts';
import './report.css';

export function Facts({ facts }: { readonly facts: readonly Fact[] }): VNode {
  return (
    <dl class="facts">
      {facts.map(([label, value]) => (
        <div key={label.en}>
          <dt class="soft">{t(label)}</dt>
          <dd>{t(value)}</dd>
        </div>
      ))}
    </dl>
  );
}

export function Charts({ charts }: Pick<Report, 'charts'>): VNode[] {
  return charts.map((chart) => <BarChart key={chart.title.en} {...chart} />);
}

/** It is built as a table, so that a screen reader gets every figure. */
function BarChart({ title, bars }: Report['charts'][number]): VNode {
  const values = bars.map(({ value }) => value);
  const [least, most] = [Math.min(0, ...values), Math.max(0, ...values)];
  const percent = (length: number): string => `${(100 * length) / (most - least || 1)}%`;
  return (
    <table class="bars small">
      <caption>{t(title)}</caption>
      <tbody>
        {bars.map(({ label, value, caption }) => (
          <tr key={label.en}>
            <th scope="row" class="soft">
              {t(label)}
            </th>
            <td class="bars-track">
              <div
                data-negative={value < 0 || undefined}
                style={{
                  marginLeft: percent(Math.min(0, value) - least),
                  width: percent(Math.abs(value)),
                }}
              />
            </td>
            <td>{t(caption)}</td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}
