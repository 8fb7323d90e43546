import type { ComponentType, VNode } from 'preact';
import { useState } from 'preact/hooks';
import { InputError, valueOrError } from '../../../../core/errors.ts';
import { MAX_NAME_LENGTH } from '../../../../core/match.ts';
import { cut } from '../../../../core/text.ts';
import { formTitle } from '../../../../games/catalog.ts';
import { t } from '../../../shell/settings.ts';
import { Dialog } from '../../../ui/dialog.tsx';
import { Choices, Problem } from '../../../ui/fields.tsx';
import { tableWords } from '../../words.ts';
import {
  checkSlate,
  defaultName,
  FORMS,
  type FormName,
  type Slate,
  standingOf,
} from './document.ts';
import { Preview } from './preview.tsx';
import {
  CoiffeurRules,
  DifferenzlerRules,
  type RulesProps,
  SchieberRules,
} from './rules-fields.tsx';
import { blankSlate } from './storage.ts';
import { slateWords } from './words.ts';

const RULES = {
  jass: SchieberRules,
  coiffeur: CoiffeurRules,
  differenzler: DifferenzlerRules,
} as unknown as Readonly<Record<FormName, ComponentType<RulesProps<object>>>>;

interface SetupProps {
  readonly slate: Slate;
  /** Whether this sets up a new slate, which can be for any form. */
  readonly fresh: boolean;
  readonly sleeps: boolean;
  readonly onSubmit: (slate: Slate) => void;
  readonly onClose: () => void;
}

export function SetupDialog({ slate, fresh, sleeps, onSubmit, onClose }: SetupProps): VNode {
  const [draft, setDraft] = useState(() => (fresh ? blankSlate(slate.form) : slate));
  const [submitted, setSubmitted] = useState(false);
  const { form, names, options } = draft;
  const threePlayers = 'players' in options && Number(options.players) === 3;
  const sides = form === 'differenzler' ? (threePlayers ? 3 : 4) : 2;
  const next = valueOrError(() =>
    checkSlate({
      ...draft,
      names: names.map((name) => cut(name.trim(), MAX_NAME_LENGTH)),
      entries: fresh ? [] : slate.entries,
    }),
  );
  const refused = next instanceof InputError;
  const rescored =
    !fresh &&
    !refused &&
    slate.entries.length > 0 &&
    JSON.stringify(standingOf(next)) !== JSON.stringify(standingOf(slate));

  function edit(changes: Partial<Slate>): void {
    setDraft({ ...draft, ...changes });
    setSubmitted(false);
  }

  function submit(event: SubmitEvent): void {
    event.preventDefault();
    if (!refused) {
      onSubmit(next);
      onClose();
    } else if (!focusInvalid(event)) setSubmitted(true);
  }

  const rename = (side: number, name: string): void =>
    edit({
      names: Array.from({ length: Math.max(sides, names.length) }, (_, it) =>
        it === side ? name : (names[it] ?? ''),
      ),
    });
  const Rules = RULES[form];
  return (
    <Dialog title={fresh ? slateWords.fresh : slateWords.settings} onClose={onClose}>
      <form class="stack" onSubmit={submit}>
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
        <Rules options={options} onChange={(options) => edit({ options })} />
        {sleeps && <small class="soft">{t(slateWords.sleeps)}</small>}
        <div class="dialog-footer stack">
          {submitted && <Problem of={next} />}
          {rescored && <Preview before={slate} after={next} />}
          <button type="submit" class="button button-primary">
            {t(fresh ? tableWords.start : slateWords.save)}
          </button>
        </div>
      </form>
    </Dialog>
  );
}

/** Goes to the form's first bad box, which says itself what is wrong. Returns whether there is one. */
function focusInvalid({ currentTarget }: SubmitEvent): boolean {
  const box = (currentTarget as HTMLFormElement).querySelector<HTMLElement>('[aria-invalid=true]');
  box?.focus();
  return box !== null;
}
