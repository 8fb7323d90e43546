import type { ComponentType, VNode } from 'preact';
import { useState } from 'preact/hooks';
import * as v from 'valibot';
import { InputError, valueOrError } from '../../../../core/errors.ts';
import { t } from '../../../shell/settings.ts';
import { Button } from '../../../ui/button.tsx';
import { Dialog } from '../../../ui/dialog.tsx';
import { Choices, Problem } from '../../../ui/fields.tsx';
import {
  CoiffeurFields,
  DifferenzlerFields,
  type RoundFieldsProps,
  SchieberFields,
} from './correction-fields.tsx';
import {
  corrected,
  type FormName,
  namesOf,
  questionsOf,
  SCORINGS,
  type Slate,
} from './document.ts';
import { Preview } from './preview.tsx';
import { slateWords } from './words.ts';

const FIELDS = {
  jass: SchieberFields,
  coiffeur: CoiffeurFields,
  differenzler: DifferenzlerFields,
} as unknown as Readonly<Record<FormName, ComponentType<RoundFieldsProps<object, unknown>>>>;

interface CorrectionProps {
  readonly slate: Slate;
  /** The round's place on the slate. */
  readonly index: number;
  readonly onSubmit: (corrected: Slate) => void;
  readonly onClose: () => void;
}

/** The one way to change a round that is written. Nothing changes until Replace is pressed. */
export function CorrectionDialog({ slate, index, onSubmit, onClose }: CorrectionProps): VNode {
  const [round, setRound] = useState(slate.entries[index]);
  const [erasing, setErasing] = useState(false);
  const after = valueOrError(() => {
    if (erasing) return corrected(slate, index);
    if (!v.is(SCORINGS[slate.form].round, round)) throw new InputError(slateWords.numbersOnly);
    return corrected(slate, index, round);
  });
  const refused = after instanceof InputError;
  const questions = refused ? [] : questionsOf(after).filter((it) => it.index === index);

  function submit(event: Event): void {
    event.preventDefault();
    if (refused) return;
    onSubmit(after);
    onClose();
  }

  const RoundFields = FIELDS[slate.form];
  return (
    <Dialog title={slateWords.correctRound(index + 1)} onClose={onClose}>
      <form class="stack slate-correction" onSubmit={submit}>
        {erasing ? (
          <p>{t(slateWords.erasing)}</p>
        ) : (
          <>
            <RoundFields
              options={slate.options}
              names={namesOf(slate)}
              round={round}
              onChange={setRound}
            />
            {questions.map(({ text, answers }) => (
              <Choices
                key={text.en}
                label={text}
                choices={answers.map(({ label, round }) => ({ label, value: round }))}
                value={answers.find(({ chosen }) => chosen)?.round}
                onChange={setRound}
              />
            ))}
          </>
        )}
        <div class="dialog-footer stack">
          {refused ? <Problem of={after} /> : <Preview before={slate} after={after} />}
          <div class="dialog-buttons row">
            <Button
              label={erasing ? slateWords.keepRound : slateWords.eraseRound}
              onPress={() => setErasing(!erasing)}
            />
            <button type="submit" class="button button-primary" aria-disabled={refused}>
              {t(erasing ? slateWords.erase : slateWords.replace)}
            </button>
          </div>
        </div>
      </form>
    </Dialog>
  );
}
