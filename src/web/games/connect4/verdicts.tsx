import type { VNode } from 'preact';
import type { Advice } from '../../../core/coach.ts';
import { compose, type Text, text } from '../../../core/text.ts';
import type { ColumnAdvice } from '../../../games/connect4/coach/coach.ts';
import type { Connect4Move } from '../../../games/connect4/rules.ts';
import { columnName } from '../../../games/connect4/words.ts';
import { adviceSentence } from '../../coach/words.ts';
import { t } from '../../shell/settings.ts';
import './verdicts.css';

export type Ranking = readonly ColumnAdvice[];

const estimated = text('(est.)', '(estim.)', '(ca.)');
/** The coach's own French and German words are wider than a phone's column. */
const even = text('even', 'égal', 'offen');

/** Whether no column is better than this one. */
export function isBest(advice: Ranking, column: Connect4Move): boolean {
  return advice.some(({ move, value }) => move === column && value === advice[0]?.value);
}

/** A verdict on two short lines: "wins" over "in 7", or "good" over the mark of an estimate. */
function linesOf({ verdict, exact }: Advice<Connect4Move>): readonly [string, string] {
  if (exact) {
    const [result = '', ...length] = t(verdict).split(' ');
    return [result, length.join(' ')];
  }
  const outlook: Text = compose((language) => verdict[language].replace(/ \(.*/, ''));
  return [t(outlook.en === even.en ? even : outlook), t(estimated)];
}

interface VerdictsProps {
  readonly advice: Ranking;
}

/** The coach's words under each column. Screen readers get them in full from the column's button. */
export function Verdicts({ advice }: VerdictsProps): VNode {
  return (
    <div class="verdicts" aria-hidden="true">
      {advice
        .toSorted((a, b) => a.move - b.move)
        .map((it) => {
          const [first, second] = linesOf(it);
          return (
            <div
              key={it.move}
              class={it.move % 2 === 0 ? 'verdicts-place' : 'verdicts-place verdicts-odd'}
              style={{ '--column': it.move + 1 }}
            >
              <p
                title={t(adviceSentence(columnName(it.move), it))}
                data-best={isBest(advice, it.move) || undefined}
                data-estimate={!it.exact || undefined}
              >
                <span>{first}</span> <span>{second}</span>
              </p>
            </div>
          );
        })}
    </div>
  );
}
