// The two dialogs that change a slate. Both show what a change would do before it is made.

import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import * as v from 'valibot';
import { InputError, valueOrError } from '../../../../core/errors.ts';
import { MAX_NAME_LENGTH } from '../../../../core/match.ts';
import { capitalised, cut } from '../../../../core/text.ts';
import { formTitle } from '../../../../games/catalog.ts';
import { labels } from '../../../../games/jass/words.ts';
import { t } from '../../../shell/settings.ts';
import { Button, SubmitButton } from '../../../ui/button.tsx';
import { Choices, Problem } from '../../../ui/fields.tsx';
import { FormDialog } from '../../../ui/form-dialog.tsx';
import { tableWords } from '../../words.ts';
import { ScoreTable } from '../score/score-table.tsx';
import { coiffeur } from './coiffeur.tsx';
import { differenzler } from './differenzler.tsx';
import {
  checkSlate,
  corrected,
  defaultName,
  FORMS,
  type FormName,
  SCORINGS,
  type Slate,
  scoreOf,
} from './document.ts';
import type { SlateForm } from './form.ts';
import { schieber } from './schieber.tsx';
import { blankSlate } from './storage.ts';
import { slateWords } from './words.ts';
import './dialogs.css';

/** Each form is only given the options and rounds of its own slates, which `checkSlate` has checked. */
export const SLATE_FORMS = { jass: schieber, coiffeur, differenzler } as unknown as Readonly<
  Record<FormName, SlateForm<object, unknown>>
>;

/** The totals before and after a change, and how the game would end. */
function Preview({ before, after }: Record<'before' | 'after', Slate>): VNode {
  const [was, will] = [scoreOf(before), scoreOf(after)];
  const remarks = [
    will.hill !== was.hill && will.hillPrize,
    will.counted < after.entries.length && slateWords.endsEarlier(will.counted),
    will.result ?? (was.result && slateWords.goesOn),
  ].flatMap((remark) => (remark ? [t(capitalised(remark, '.'))] : []));
  return (
    <div class="slate-preview small" role="status">
      <ScoreTable
        corner={t(labels.total)}
        columns={will.names}
        lines={[{ label: t(slateWords.before), cells: was.totals }]}
        sums={[{ label: t(slateWords.after), cells: will.totals }]}
      />
      {remarks.length > 0 && <p>{remarks.join(' ')}</p>}
    </div>
  );
}

interface ChangeProps {
  readonly slate: Slate;
  readonly onSubmit: (changed: Slate) => void;
  readonly onClose: () => void;
}

/** Corrects or erases the round at `index`. */
export function CorrectionDialog(props: ChangeProps & { readonly index: number }): VNode {
  const { slate, index, onSubmit, onClose } = props;
  const [round, setRound] = useState(slate.entries[index]);
  const [erasing, setErasing] = useState(false);
  const after = valueOrError(() => {
    if (erasing) return corrected(slate, index);
    if (!v.is(SCORINGS[slate.form].round, round)) throw new InputError(slateWords.numbersOnly);
    return corrected(slate, index, round);
  });
  const refused = after instanceof InputError;
  const questions =
    refused || erasing ? [] : scoreOf(after).questions.filter((it) => it.index === index);
  const { RoundFields } = SLATE_FORMS[slate.form];
  const change = (changes: unknown): void => setRound(Object.assign({}, round, changes));
  const fields = { options: slate.options, names: scoreOf(slate).names, round, change };
  const buttons = (
    <>
      <Button
        label={erasing ? slateWords.keepRound : slateWords.eraseRound}
        onPress={() => setErasing(!erasing)}
      />
      <SubmitButton label={erasing ? slateWords.erase : slateWords.replace} dimmed={refused} />
    </>
  );
  return (
    <FormDialog
      class="slate-correction"
      title={slateWords.correctRound(index + 1)}
      note={refused ? <Problem of={after} /> : <Preview before={slate} after={after} />}
      onSubmit={() => refused || onSubmit(after)}
      {...{ buttons, onClose }}
    >
      {erasing ? <p>{t(slateWords.erasing)}</p> : <RoundFields {...fields} />}
      {questions.map(({ text, answers }) => (
        <Choices
          key={text.en}
          label={text}
          choices={answers.map(({ label, round }) => ({ label, value: round }))}
          value={answers.find(({ chosen }) => chosen)?.round}
          onChange={setRound}
        />
      ))}
    </FormDialog>
  );
}

interface SetupProps extends ChangeProps {
  /** Whether this sets up a new slate, which can be for any form. */
  readonly fresh: boolean;
  /** Whether the browser refuses to keep the screen on. */
  readonly sleeps: boolean;
}

/** Asks for the names and the rules. */
export function SetupDialog({ slate, fresh, sleeps, onSubmit, onClose }: SetupProps): VNode {
  const [draft, setDraft] = useState(() => (fresh ? blankSlate(slate.form) : slate));
  // A problem is shown only once the form has been submitted with it.
  const [submitted, setSubmitted] = useState<Slate>();
  const { form, names, options } = draft;
  const sides = SCORINGS[form].sides(options);
  const allNames = Array.from(
    { length: Math.max(sides, names.length) },
    (_, it) => names[it] ?? '',
  );
  const tidied = names.map((name) => cut(name.trim(), MAX_NAME_LENGTH));
  const next = valueOrError(() =>
    checkSlate({ ...draft, names: tidied, entries: fresh ? [] : slate.entries }),
  );
  const refused = next instanceof InputError;

  function submit({ currentTarget }: SubmitEvent): void {
    // A box with a bad value shows its own message.
    const invalid = (currentTarget as Element).querySelector<HTMLElement>('[aria-invalid=true]');
    if (!refused) onSubmit(next);
    else if (invalid) invalid.focus();
    else setSubmitted(draft);
  }

  const note = refused
    ? submitted === draft && <Problem of={next} />
    : next.entries.length > 0 &&
      outcomeOf(next) !== outcomeOf(slate) && <Preview before={slate} after={next} />;
  const { OptionsForm } = SLATE_FORMS[form];
  return (
    <FormDialog
      title={fresh ? slateWords.fresh : slateWords.settings}
      buttons={<SubmitButton label={fresh ? tableWords.start : slateWords.save} />}
      {...{ note, onSubmit: submit, onClose }}
    >
      {fresh && (
        <Choices
          label={slateWords.form}
          choices={FORMS.map((value) => ({ value, label: formTitle(value) }))}
          value={form}
          onChange={(other) => setDraft(blankSlate(other))}
        />
      )}
      <div class="slate-names">
        {allNames.slice(0, sides).map((name, side) => (
          <input
            key={side}
            class="input"
            aria-label={t(defaultName(form, side))}
            placeholder={t(defaultName(form, side))}
            maxLength={MAX_NAME_LENGTH}
            value={name}
            onInput={({ currentTarget }) =>
              setDraft({ ...draft, names: allNames.with(side, currentTarget.value) })
            }
          />
        ))}
      </div>
      {form === 'differenzler' && <small class="soft">{t(slateWords.order)}</small>}
      <OptionsForm options={options} onChange={(options) => setDraft({ ...draft, options })} />
      {sleeps && <small class="soft">{t(slateWords.sleeps)}</small>}
    </FormDialog>
  );
}

/** What the rules make of a slate's rounds, in a form that can be compared. */
function outcomeOf(slate: Slate): string {
  const { totals, winners, counted, hill } = scoreOf(slate);
  return JSON.stringify([totals, winners, counted, hill]);
}
