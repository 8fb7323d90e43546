import type { VNode } from 'preact';
import type { Advice } from '../../../core/coach.ts';
import { percentage } from '../../../core/figures.ts';
import { text } from '../../../core/text.ts';
import type { BlackjackMove } from '../../../games/blackjack/rules.ts';
import { moveName } from '../../../games/blackjack/words.ts';
import { coachWords } from '../../coach/words.ts';
import { t } from '../../shell/settings.ts';

const words = {
  gain: text(
    'Mean gain, as a share of the bet',
    'Gain moyen, en part de la mise',
    'Mittlerer Gewinn, vom Einsatz',
  ),
  wins: text('Chance of winning', 'Chances de gagner', 'Gewinnchance'),
};

interface AdviceProps {
  readonly advice: readonly Advice<BlackjackMove>[];
  /** In the casino, where advice is in chips. In the sheet's game it is a chance. */
  readonly bet?: number;
}

/** The coach's values, best first, between the two hands: a list would leave no room for the cards. */
export function AdviceRow({ advice, bet }: AdviceProps): VNode {
  return (
    <section class="blackjack-advice" aria-label={t(coachWords.hint)}>
      <ol>
        {advice.map(({ move, value, exact }) => (
          <li key={move}>
            {t(moveName(move))}{' '}
            <strong>
              {!exact && '≈'}
              {t(percentage(value / (bet ?? 1), { signed: bet !== undefined }))}
            </strong>
          </li>
        ))}
      </ol>
      <p class="soft">{t(bet === undefined ? words.wins : words.gain)}</p>
    </section>
  );
}
