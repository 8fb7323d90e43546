import type { VNode } from 'preact';
import type { Text } from '../../../../core/text.ts';
import { lowestSeats } from '../../../../games/jass/differenzler/scoring.ts';
import { t } from '../../../shell/settings.ts';
import { SlateFrame } from '../score/chalk-slate.tsx';
import './sheet.css';

interface StandingsProps {
  readonly scores: readonly (readonly [name: Text, total: number])[];
  readonly goal: Text;
}

/** Everyone's total at a glance. */
export function Standings({ scores, goal }: StandingsProps): VNode {
  const totals = scores.map(([, total]) => total);
  const leaders = lowestSeats(totals);
  return (
    <SlateFrame scores={scores} goal={goal}>
      <span class="differenzler-standings">
        {scores.map(([name, total], index) => (
          <span key={index} data-leads={leaders.length < totals.length && leaders.includes(index)}>
            <span class="truncate">{t(name)}</span>
            {total}
          </span>
        ))}
      </span>
    </SlateFrame>
  );
}

/** One player's round: the difference, above the points taken and predicted. */
export function Difference(props: Record<'written' | 'taken' | 'prediction', unknown>): VNode {
  return (
    <span class="differenzler-cell">
      {`${props.written} `}
      <small class="soft">{`${props.taken}/${props.prediction}`}</small>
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
