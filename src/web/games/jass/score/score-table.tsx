import type { ComponentChildren, VNode } from 'preact';
import type { Text } from '../../../../core/text.ts';
import { t } from '../../../shell/settings.ts';
import './score-table.css';

export interface ScoreLine {
  readonly label: ComponentChildren;
  readonly cells: readonly ComponentChildren[];
}

interface ScoreTableProps {
  readonly class?: string;
  readonly corner?: ComponentChildren;
  readonly columns: readonly Text[];
  readonly lines: readonly ScoreLine[];
  /** The lines under a rule. The last one is bold. */
  readonly sums?: readonly ScoreLine[];
}

export function ScoreTable(props: ScoreTableProps): VNode {
  const { corner, columns, lines, sums } = props;
  return (
    <table class={`jass-scores ${props.class ?? ''}`} data-columns={columns.length}>
      <thead>
        <tr>
          {corner ? <th scope="col">{corner}</th> : <td />}
          {columns.map((name, index) => (
            <th key={index} scope="col">
              <span class="jass-column">{t(name)}</span>
            </th>
          ))}
        </tr>
      </thead>
      <tbody>{lines.map(row)}</tbody>
      {sums && <tfoot>{sums.map(row)}</tfoot>}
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

/** "57×2 = 114", or only the points if there is nothing to multiply. */
export function product(points: number, factor: number): VNode {
  return (
    <>
      {points > 0 && factor > 1 && <small class="soft">{`${points}×${factor} = `}</small>}
      {points * factor}
    </>
  );
}
