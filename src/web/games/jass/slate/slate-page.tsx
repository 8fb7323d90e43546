import type { ComponentType, VNode } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import { InputError } from '../../../../core/errors.ts';
import { capitalised, type Text } from '../../../../core/text.ts';
import { announce } from '../../../shell/announcer.tsx';
import { Page } from '../../../shell/page.tsx';
import { type Route, replaceWith, routeParts, stayAt } from '../../../shell/router.ts';
import { Button } from '../../../ui/button.tsx';
import { words } from '../words.ts';
import { CoiffeurSlate } from './coiffeur-slate.tsx';
import { CorrectionDialog } from './correction-dialog.tsx';
import { DifferenzlerSlate } from './differenzler-slate.tsx';
import {
  type FormName,
  hillOf,
  namesOf,
  questionsOf,
  resultOf,
  type Slate,
  scoresOf,
  standingOf,
} from './document.ts';
import type { Editor } from './pad.tsx';
import { SchieberSlate } from './schieber-slate.tsx';
import { SetupDialog } from './setup-dialog.tsx';
import { blankSlate, openSlate, remember, useSlate } from './storage.ts';
import { useWakeLock } from './wake-lock.ts';
import { slateWords } from './words.ts';
import './slate-page.css';

const SLATES = {
  jass: SchieberSlate,
  coiffeur: CoiffeurSlate,
  differenzler: DifferenzlerSlate,
} as unknown as Readonly<Record<FormName, ComponentType<Editor<object, unknown>>>>;

function addressOf({ id }: Slate): Route {
  return { page: 'study', game: 'jass', name: 'slate', parts: [id] };
}

/** Keeps the score of a game with real cards. */
export function Study(): VNode {
  const [opened] = useState(() => openSlate(routeParts()[0]));
  const [first] = useState(() => opened ?? blankSlate('jass'));
  const { slate, change, undo } = useSlate(first);
  // The very first visit begins with the choice of a game.
  const [dialog, setDialog] = useState<'fresh' | 'settings' | undefined>(
    opened ? undefined : 'fresh',
  );
  // A correction belongs to one version of the slate, so a change in another tab closes it.
  const [correction, setCorrection] = useState<{ index: number; updated: number }>();
  const [problem, setProblem] = useState<Text>();
  const sleeps = useWakeLock();
  const { form, options, entries } = slate;
  useLayoutEffect(() => {
    if (opened || entries.length > 0) stayAt(addressOf(slate));
  });

  function attempt(action: () => void): boolean {
    try {
      action();
      setProblem(undefined);
      return true;
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      setProblem(capitalised(error.text, '.'));
      return false;
    }
  }

  function start(fresh: Slate): void {
    remember(fresh);
    replaceWith(addressOf(fresh));
  }

  function write(entries: readonly unknown[]): boolean {
    return attempt(() => {
      change({ entries });
      const next = { ...slate, entries };
      const remarks = [hillOf(next), resultOf(next)].filter((it) => it !== undefined);
      announce(...[...scoresOf(next), ...remarks].map((it) => capitalised(it, '.')));
    });
  }

  const editor: Editor<object, unknown> = {
    options,
    entries,
    names: namesOf(slate),
    standing: standingOf(slate),
    result: resultOf(slate),
    hill: hillOf(slate),
    question: questionsOf(slate).find(({ answers }) => !answers.some(({ chosen }) => chosen)),
    problem,
    write: (index, round) => write(entries.toSpliced(index, 1, round)),
    correct: (index) => setCorrection({ index, updated: slate.updated }),
    refuse: (reason) => setProblem(reason && capitalised(reason, '.')),
    undo: undo && (() => attempt(undo) && announce(slateWords.undone)),
    startAnew: () => setDialog('fresh'),
  };
  const FormSlate = SLATES[form];
  const tools = (
    <>
      <Button
        look="tool"
        icon="people"
        label={slateWords.settings}
        onPress={() => setDialog('settings')}
      />
      <Button look="tool" icon="plus" label={slateWords.fresh} onPress={editor.startAnew} />
    </>
  );
  return (
    <Page title={words.slate} back={{ page: 'home' }} layout="table" tools={tools}>
      <div class="slate-page" data-form={form}>
        <FormSlate key={JSON.stringify(options)} {...editor} />
      </div>
      {correction?.updated === slate.updated && (
        <CorrectionDialog
          slate={slate}
          index={correction.index}
          onSubmit={(next) => write(next.entries)}
          onClose={() => setCorrection(undefined)}
        />
      )}
      {dialog && (
        <SetupDialog
          {...{ slate, sleeps }}
          fresh={dialog === 'fresh'}
          onSubmit={
            dialog === 'fresh'
              ? start
              : ({ names, options }) => attempt(() => change({ names, options }))
          }
          onClose={() => setDialog(undefined)}
        />
      )}
    </Page>
  );
}
