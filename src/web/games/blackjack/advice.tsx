import type { VNode } from 'preact';
import type { Advice } from '../../../core/coach.ts';
import type { BlackjackMove } from '../../../games/blackjack/rules.ts';
import { moveName } from '../../../games/blackjack/words.ts';
import { coachWords } from '../../coach/words.ts';
import { t } from '../../shell/settings.ts';

interface AdviceProps {
  readonly advice: readonly Advice<BlackjackMove>[];
}

/** The coach's values, best first, between the two hands: a list would leave no room for the cards. */
export function AdviceRow({ advice }: AdviceProps): VNode {
  const legend = advice[0]?.figure?.legend;
  return (
    <section class="blackjack-advice" aria-label={t(coachWords.hint)}>
      <ol>
        {advice.map(({ move, figure }) => (
          <li key={move}>
            {t(moveName(move))} <strong>{figure && t(figure.value)}</strong>
          </li>
        ))}
      </ol>
      <p class="soft">{legend && t(legend)}</p>
    </section>
  );
}
