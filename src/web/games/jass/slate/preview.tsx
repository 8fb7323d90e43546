import type { VNode } from 'preact';
import { capitalised } from '../../../../core/text.ts';
import { t } from '../../../shell/settings.ts';
import { ScoreTable } from '../score/score-table.tsx';
import { words } from '../words.ts';
import { hillOf, namesOf, resultOf, type Slate, standingOf } from './document.ts';
import { slateWords } from './words.ts';

/** What a change would do, shown before it is made: the totals, and how the game would end. */
export function Preview({
  before,
  after,
}: {
  readonly before: Slate;
  readonly after: Slate;
}): VNode {
  const [was, will] = [standingOf(before), standingOf(after)];
  const remarks = [
    will.hill !== was.hill && hillOf(after),
    will.counted < after.entries.length && slateWords.endsEarlier(will.counted),
    resultOf(after) ?? (was.winners && slateWords.goesOn),
  ].flatMap((remark) => (remark ? [t(capitalised(remark, '.'))] : []));
  return (
    <div class="slate-preview" role="status">
      <ScoreTable
        corner={t(words.total)}
        columns={namesOf(after)}
        lines={[{ label: t(slateWords.before), cells: was.totals }]}
        sums={[{ label: t(slateWords.after), cells: will.totals }]}
      />
      {remarks.length > 0 && <p>{remarks.join(' ')}</p>}
    </div>
  );
}
