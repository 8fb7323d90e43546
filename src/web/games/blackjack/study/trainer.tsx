import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { secureRandom } from '../../../../core/random.ts';
import type { Action } from '../../../../games/blackjack/casino/state.ts';
import { tableFields } from '../../../../games/blackjack/casino/table.ts';
import { casinoWords, tableName, totalName } from '../../../../games/blackjack/casino/words.ts';
import type { Chart } from '../../../../games/blackjack/odds/chart.ts';
import { oddsWords } from '../../../../games/blackjack/odds/words.ts';
import { countField } from '../../../../games/blackjack/options.ts';
import { words } from '../../../../games/blackjack/simple/words.ts';
import {
  answer,
  countText,
  questionName,
  startTraining,
  trainerWords,
} from '../../../../games/blackjack/trainer.ts';
import { dropSecondTap } from '../../../play/double-tap.ts';
import { announce } from '../../../shell/announcer.tsx';
import { t } from '../../../shell/settings.ts';
import { Options } from '../../../study/options.tsx';
import { FieldInputs } from '../../../ui/fields.tsx';
import { actionsAt, MoveButtons } from '../casino/actions.tsx';
import { Hand } from '../hand.tsx';
import { useChart, useStudiedOptions } from './use-table.ts';
import '../board.css';
import '../casino/board.css';
import './trainer.css';

export function Study(): VNode {
  const [typed, setTyped] = useStudiedOptions();
  const { chart } = useChart(typed);
  const count = typed.count === true;
  return (
    <div class="study study-trainer">
      <Options
        fields={tableFields}
        typed={typed}
        onChange={setTyped}
        summary={chart && tableName(chart.table)}
      />
      <div class="study-result">
        {chart ? (
          <Drill key={JSON.stringify(chart.table)} chart={chart} count={count} />
        ) : (
          <p role="status">{t(oddsWords.computing)}</p>
        )}
        <FieldInputs
          fields={{ count: countField }}
          values={typed}
          onChange={(name, value) => setTyped({ ...typed, [name]: value })}
        />
      </div>
    </div>
  );
}

function Drill({ chart, count }: { readonly chart: Chart; readonly count: boolean }): VNode {
  const [training, setTraining] = useState(() => startTraining(chart, secureRandom));
  const { question, last, asked } = training;
  function respond(given: Action): void {
    const next = answer(training, given, secureRandom);
    announce(trainerWords.feedback({ question, given }), questionName(next.question));
    setTraining(next);
  }
  return (
    <div class="trainer cloth" onClickCapture={dropSecondTap}>
      <p class="soft">{t(trainerWords.score(training))}</p>
      <div key={asked} class="trainer-hands">
        <Hand name={words.you} total={totalName(question.hand)} cards={question.hand} active />
        <Hand name={casinoWords.dealer} total={totalName([question.up])} cards={[question.up]} />
      </div>
      {count && <p class="soft">{t(countText(training))}</p>}
      <p
        class="trainer-feedback"
        data-wrong={(last && last.given !== last.question.answer) || undefined}
      >
        {t(last ? trainerWords.feedback(last) : trainerWords.whatNow)}
      </p>
      <MoveButtons shown={actionsAt(chart.table)} open={question.actions} onPlay={respond} />
    </div>
  );
}
