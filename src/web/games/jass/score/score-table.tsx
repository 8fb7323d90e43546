import type { ComponentChildren, VNode } from 'preact';
import { t } from '../../../shell/settings.ts';
import { words } from '../words.ts';
import './score-table.css';

export interface ScoreLine {
  readonly label: ComponentChildren;
  /** The viewer's team first. */
  readonly points: readonly number[];
}

interface ScoreTableProps {
  readonly corner: ComponentChildren;
  readonly lines: readonly ScoreLine[];
  readonly sums: readonly ScoreLine[];
}

export function ScoreTable({ corner, lines, sums }: ScoreTableProps): VNode {
  return (
    <table class="jass-scores">
      <thead>
        <tr>
          <th scope="col">{corner}</th>
          <th scope="col">{t(words.us)}</th>
          <th scope="col">{t(words.them)}</th>
        </tr>
      </thead>
      <tbody>{lines.map(row)}</tbody>
      <tfoot>{sums.map(row)}</tfoot>
    </table>
  );
}

function row({ label, points: [ours, theirs] }: ScoreLine, index: number): VNode {
  return (
    <tr key={index}>
      <th scope="row">{label}</th>
      <td>{ours}</td>
      <td>{theirs}</td>
    </tr>
  );
}
