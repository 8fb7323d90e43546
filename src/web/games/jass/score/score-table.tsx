import type { ComponentChildren, VNode } from 'preact';
import type { Text } from '../../../../core/text.ts';
import { t } from '../../../shell/settings.ts';
import './score-table.css';

export interface ScoreLine {
  readonly label: ComponentChildren;
  readonly cells: readonly ComponentChildren[];
}

interface ScoreTableProps {
  readonly corner: ComponentChildren;
  readonly columns: readonly Text[];
  readonly lines: readonly ScoreLine[];
  /** Under a rule, the last one in bold. */
  readonly sums: readonly ScoreLine[];
}

export function ScoreTable({ corner, columns, lines, sums }: ScoreTableProps): VNode {
  return (
    <table class="jass-scores" data-columns={columns.length}>
      <thead>
        <tr>
          <th scope="col">{corner}</th>
          {columns.map((name, index) => (
            <th key={index} scope="col">
              <span class="jass-column">{t(name)}</span>
            </th>
          ))}
        </tr>
      </thead>
      <tbody>{lines.map(row)}</tbody>
      <tfoot>{sums.map(row)}</tfoot>
    </table>
  );
}

function row({ label, cells }: ScoreLine, index: number): VNode {
  return (
    <tr key={index}>
      <th scope="row">{label}</th>
      {cells.map((cell, column) => (
        <td key={column}>{cell}</td>
      ))}
    </tr>
  );
}

/** What is written, after the points that it was multiplied from. */
export function Product(props: { points: number; factor: number }): VNode {
  const { points, factor } = props;
  return (
    <>
      {points > 0 && factor > 1 && <small class="soft">{`${points}×${factor} = `}</small>}
      {points * factor}
    </>
  );
}
