import type { VNode } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import { InputError } from '../../../../core/errors.ts';
import { secureRandom } from '../../../../core/random.ts';
import { capitalised, text } from '../../../../core/text.ts';
import { type Table, tableOf } from '../../../../games/blackjack/casino/table.ts';
import { chooseDrill } from '../../../../games/blackjack/trainer/drills.ts';
import { trainerFields } from '../../../../games/blackjack/trainer/options.ts';
import { PROGRESS_NAME } from '../../../../games/blackjack/trainer/progress.ts';
import {
  type Answer,
  type Drill,
  type ProgressStore,
  shownCount,
  Trainer,
} from '../../../../games/blackjack/trainer/trainer.ts';
import { trainerWords } from '../../../../games/blackjack/trainer/words.ts';
import { announce } from '../../../shell/announcer.tsx';
import { notify } from '../../../shell/notices.ts';
import { t } from '../../../shell/settings.ts';
import { deviceStore } from '../../../storage/local.ts';
import { Inputs, readForm } from '../../../study/options.tsx';
import { Button } from '../../../ui/button.tsx';
import { Dialog } from '../../../ui/dialog.tsx';
import { Pending, TableOptions } from './options.tsx';
import { CardsQuestion, HandQuestion, TrayQuestion } from './questions.tsx';
import { useStudied, useTask } from './use-studied.ts';
import './trainer.css';

const words = {
  afresh: text('Reset the score', 'Remettre le score à zéro', 'Punktestand zurücksetzen'),
  resetting: text(
    'This erases the score of this drill, and its questions to review.',
    'Le score de cet exercice et les questions à revoir seront oubliés.',
    'Der Stand dieser Übung und die Fragen zum Wiederholen gehen verloren.',
  ),
  keep: text('Keep the score', 'Garder le score', 'Punktestand behalten'),
  reset: text('Reset', 'Remettre à zéro', 'Zurücksetzen'),
};

const store: ProgressStore = {
  update: (change) => deviceStore.write(PROGRESS_NAME, change(deviceStore.read(PROGRESS_NAME))),
  failed: (error) => notify(capitalised(error.text, '.')),
};

const { drill, system, pace, indices, count } = trainerFields;
const OWN_FIELDS = { chart: { count }, running: { pace }, true: {}, indices: { drilled: indices } };

export function Study(): VNode {
  const studied = useStudied('casino');
  const { typed, setTyped } = studied;
  const options = readForm({ ...studied.fields, drill, system, drilled: indices }, typed);
  const { result, stale } = useTask(options, async (tasks, chosen) => {
    const table = tableOf(chosen as Partial<Table>);
    try {
      const made = await chooseDrill(table, { ...chosen, indices: chosen.drilled }, tasks);
      return { drill: made, table };
    } catch (error) {
      if (error instanceof InputError) return error;
      throw error;
    }
  });
  const paced = readForm({ pace }, typed);
  const milliseconds = paced instanceof InputError ? pace.default : paced.pace;
  const own = OWN_FIELDS[options instanceof InputError ? 'indices' : options.drill];
  const ready = stale || result instanceof InputError ? undefined : result;
  return (
    <div class="study study-trainer">
      <TableOptions studied={studied} counting />
      <div class="stack">
        {ready ? (
          <Training {...ready} pace={milliseconds} count={typed.count === true} />
        ) : (
          <div class="trainer cloth stack">
            <Pending options={stale ? options : result} />
          </div>
        )}
        <Inputs fields={{ drill, ...own }} typed={typed} onChange={setTyped} />
      </div>
    </div>
  );
}

interface TrainingProps {
  readonly drill: Drill;
  readonly table: Table;
  readonly pace: number;
  readonly count: boolean;
}

function Training({ drill, table, pace, count }: TrainingProps): VNode {
  const trainer = useMemo(() => new Trainer(drill, secureRandom, store), [drill]);
  // The trainer changes in place, so this is what redraws it.
  const [turn, setTurn] = useState(0);
  const [asking, setAsking] = useState(false);
  const { question, last, progress } = trainer;
  function onAnswer(given: Answer): void {
    const feedback = trainerWords.feedback(trainer.answer(given));
    const counted = shownCount(trainer.question, false);
    announce(feedback, trainer.question.name, ...(counted ? [counted] : []));
    setTurn(turn + 1);
  }
  function reset(): void {
    trainer.reset();
    setAsking(false);
    setTurn(turn + 1);
  }
  const shared = { turn, onAnswer, table, pace, count };
  return (
    <div class="trainer cloth stack">
      <div class="trainer-score row spread small">
        <p class="soft">{t(trainerWords.score(progress))}</p>
        <Button
          look="icon"
          icon="trash"
          label={words.afresh}
          onPress={progress.asked > 0 ? () => setAsking(true) : undefined}
        />
      </div>
      <p class="trainer-feedback" data-wrong={last?.isRight === false || undefined}>
        {last && t(trainerWords.feedback(last))}
      </p>
      {question.kind === 'hand' && <HandQuestion {...shared} question={question} />}
      {question.kind === 'cards' && <CardsQuestion key={turn} {...shared} question={question} />}
      {question.kind === 'tray' && <TrayQuestion {...shared} question={question} />}
      {asking && (
        <Dialog title={words.afresh} onClose={() => setAsking(false)}>
          <p>{t(words.resetting)}</p>
          <div class="actions">
            <Button label={words.keep} onPress={() => setAsking(false)} />
            <Button look="primary" label={words.reset} onPress={reset} />
          </div>
        </Dialog>
      )}
    </div>
  );
}
