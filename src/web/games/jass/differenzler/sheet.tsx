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

interface DifferenceProps {
  readonly written: number | undefined;
  readonly taken: number | string | undefined;
  readonly prediction: number | string | undefined;
}

/** One player's round: what was written, above how it came about. */
export function Difference({ written, taken, prediction }: DifferenceProps): VNode {
  return (
    <span class="differenzler-cell">
      {written} <small class="soft">{`${taken}/${prediction}`}</small>
    </span>
  );
}
