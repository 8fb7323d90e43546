import type { VNode } from 'preact';
import { toRecord } from '../../../core/record.ts';
import type { BlackjackMove } from '../../../games/blackjack/rules.ts';
import { ask } from '../../bots/client.ts';
import type { SummaryProps } from '../../coach/coaching.ts';
import { useAnswer } from '../../coach/use-answer.ts';
import { Facts } from '../../study/report.tsx';

/** Luck apart from skill, under the review's plot. */
export function Summary({ match, judged }: SummaryProps<BlackjackMove>): VNode | null {
  const { answer } = useAnswer(judged, (moves, signal) =>
    ask((worker) => worker.reckoning(toRecord(match), moves), signal),
  );
  return answer ? <Facts facts={answer} /> : null;
}
