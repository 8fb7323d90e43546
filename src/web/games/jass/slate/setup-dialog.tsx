import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { InputError } from '../../../../core/errors.ts';
import { MAX_NAME_LENGTH } from '../../../../core/match.ts';
import type { Fields } from '../../../../core/options.ts';
import { capitalised, cut, type Text } from '../../../../core/text.ts';
import { formTitle } from '../../../../games/catalog.ts';
import { fields as coiffeur } from '../../../../games/jass/coiffeur/options.ts';
import { fields as differenzler } from '../../../../games/jass/differenzler/options.ts';
import { readJassOptions, fields as schieber } from '../../../../games/jass/schieber/options.ts';
import { t } from '../../../shell/settings.ts';
import { Dialog } from '../../../ui/dialog.tsx';
import { Choices, checkFields, FieldInputs } from '../../../ui/fields.tsx';
import { tableWords } from '../../words.ts';
import { defaultName, FORMS, type FormName, SCORINGS, type Slate } from './document.ts';
import { blankSlate } from './storage.ts';
import { slateWords } from './words.ts';
import '../../../play/setup-dialog.css';

const { rules, target, rounds, multipliers, melds, sharedMelds, matchBonus } = schieber;

/** The options that change what is written. The others are the players' own business. */
const FIELDS: Readonly<Record<FormName, Fields>> = {
  jass: { rules, target, rounds, multipliers, melds, sharedMelds, matchBonus },
  coiffeur,
  differenzler,
};

/** A set of rules brings its own end and multipliers. */
function impliedBy(rules: unknown): object {
  const { target, rounds, multipliers } = readJassOptions({ rules });
  return { target, rounds, multipliers };
}

interface SetupProps {
  readonly slate: Slate;
  /** Whether this sets up a new slate, which can be for any form. */
  readonly fresh: boolean;
  readonly sleeps: boolean;
  /** May throw an `InputError`. */
  readonly onSubmit: (slate: Slate) => void;
  readonly onClose: () => void;
}

export function SetupDialog({ slate, fresh, sleeps, onSubmit, onClose }: SetupProps): VNode {
  const [draft, setDraft] = useState(() => (fresh ? blankSlate(slate.form) : slate));
  const [problem, setProblem] = useState<Text>();
  const { form, names } = draft;
  const values = draft.options as Readonly<Record<string, unknown>>;
  const sides = form === 'differenzler' ? (Number(values.players) === 3 ? 3 : 4) : 2;

  function edit(changes: Partial<Slate>): void {
    setDraft({ ...draft, ...changes });
    setProblem(undefined);
  }

  function changeOption(name: string, value: unknown): void {
    const reset = name === 'rules' ? impliedBy(value) : {};
    edit({ options: { ...values, ...reset, [name]: value } });
  }

  function submit(event: Event): void {
    event.preventDefault();
    try {
      checkFields(FIELDS[form], values);
      const tidy = names.map((name) => cut(name.trim(), MAX_NAME_LENGTH));
      onSubmit({ ...draft, names: tidy, options: SCORINGS[form].options(values) });
      onClose();
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      setProblem(capitalised(error.text, '.'));
    }
  }

  const rename = (side: number, name: string): void =>
    edit({
      names: Array.from({ length: Math.max(sides, names.length) }, (_, it) =>
        it === side ? name : (names[it] ?? ''),
      ),
    });
  return (
    <Dialog title={fresh ? slateWords.fresh : slateWords.settings} onClose={onClose}>
      <form class="setup" onSubmit={submit}>
        {fresh && (
          <Choices
            label={slateWords.form}
            choices={FORMS.map((value) => ({ value, label: formTitle(value) }))}
            value={form}
            onChange={(other) => edit(blankSlate(other))}
          />
        )}
        <div class="slate-names">
          {Array.from({ length: sides }, (_, side) => (
            <input
              key={side}
              class="input"
              aria-label={t(defaultName(form, side))}
              placeholder={t(defaultName(form, side))}
              maxLength={MAX_NAME_LENGTH}
              value={names[side] ?? ''}
              onInput={({ currentTarget }) => rename(side, currentTarget.value)}
            />
          ))}
          {form === 'differenzler' && <small class="soft">{t(slateWords.order)}</small>}
        </div>
        <FieldInputs key={form} fields={FIELDS[form]} values={values} onChange={changeOption} />
        {sleeps && <small class="soft">{t(slateWords.sleeps)}</small>}
        <div class="setup-end">
          {problem && (
            <p class="problem" role="alert">
              {t(problem)}
            </p>
          )}
          <button type="submit" class="button button-primary">
            {t(fresh ? tableWords.start : slateWords.save)}
          </button>
        </div>
      </form>
    </Dialog>
  );
}
