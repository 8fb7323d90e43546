import type { ComponentChildren, VNode } from 'preact';
import type { Text } from '../../../../core/text.ts';
import { lowestSeats } from '../../../../games/jass/differenzler/scoring.ts';
import { labels } from '../../../../games/jass/words.ts';
import { t } from '../../../shell/settings.ts';
import { words } from '../words.ts';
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

interface RowTableProps {
  readonly names: readonly Text[];
  readonly lines: readonly ScoreLine[];
  /** In the order of `names`. */
  readonly totals: readonly number[];
}

/** The rows of Coiffeur's score sheet above the totals, which show who leads and by how much. */
export function RowTable({ names, lines, totals }: RowTableProps): VNode {
  const cells = totals.map((total, column) => {
    const lead = total - Math.min(...totals);
    return (
      <span key={column} data-leads={lead > 0}>
        {lead > 0 && (
          <small>
            <span class="visually-hidden">{t(words.lead)}</span>+{lead}{' '}
          </small>
        )}
        {total}
      </span>
    );
  });
  const [corner, sums] = [t(words.row), [{ label: t(labels.total), cells }]];
  return <ScoreTable class="coiffeur-sheet" columns={names} {...{ corner, lines, sums }} />;
}

/** One player's round of Differenzler: the difference, above the points taken and predicted. */
export function difference(written: unknown, taken: unknown, prediction: unknown): VNode {
  return (
    <span class="differenzler-cell">
      {`${written} `}
      <small class="soft">{`${taken}/${prediction}`}</small>
    </span>
  );
}

/** Everyone's total, with the lowest marked unless all are level. */
export function markedTotals(totals: readonly number[]): VNode[] {
  const leaders = lowestSeats(totals);
  return totals.map((total, seat) => (
    <span key={seat} data-leads={leaders.length < totals.length && leaders.includes(seat)}>
      {total}
    </span>
  ));
}
