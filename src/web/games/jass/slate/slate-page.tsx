import type { VNode } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import { InputError, valueOrError } from '../../../../core/errors.ts';
import { capitalised, type Text } from '../../../../core/text.ts';
import { announce } from '../../../shell/announcer.tsx';
import { Page } from '../../../shell/page.tsx';
import { type Route, replaceWith, routeParts, stayAt } from '../../../shell/router.ts';
import { Button } from '../../../ui/button.tsx';
import { words } from '../words.ts';
import { CorrectionDialog, SetupDialog, SLATE_FORMS } from './dialogs.tsx';
import { type Slate, scoreOf, totalsText } from './document.ts';
import type { Editor } from './form.ts';
import { blankSlate, openSlate, remember, useSlate } from './storage.ts';
import { useWakeLock } from './wake-lock.ts';
import { slateWords } from './words.ts';
import './slate-page.css';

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

  const refuse = (reason?: Text): void => setProblem(reason && capitalised(reason, '.'));

  function attempt(action: () => void): boolean {
    const error = valueOrError(action);
    refuse(error instanceof InputError ? error.text : undefined);
    return !(error instanceof InputError);
  }

  function setUp(next: Slate): void {
    setDialog(undefined);
    if (dialog === 'settings') attempt(() => change({ names: next.names, options: next.options }));
    else {
      remember(next);
      replaceWith(addressOf(next));
    }
  }

  function write(entries: readonly unknown[]): boolean {
    setCorrection(undefined);
    return attempt(() => {
      change({ entries });
      const score = scoreOf({ ...slate, entries });
      const news = [totalsText(score), score.hillPrize, score.result].filter(
        (it) => it !== undefined,
      );
      announce(...news.map((it) => capitalised(it, '.')));
    });
  }

  const editor: Editor = {
    options,
    entries,
    ...scoreOf(slate),
    problem,
    write: (index, round) => write(entries.toSpliced(index, 1, round)),
    correct: (index) => setCorrection({ index, updated: slate.updated }),
    refuse,
    undo: undo && (() => attempt(undo) && announce(slateWords.undone)),
    startAnew: () => setDialog('fresh'),
  };
  const { Board } = SLATE_FORMS[form];
  const showSettings = (): void => setDialog('settings');
  const tools = (
    <>
      <Button look="tool" icon="people" label={slateWords.settings} onPress={showSettings} />
      <Button look="tool" icon="plus" label={slateWords.fresh} onPress={editor.startAnew} />
    </>
  );
  return (
    <Page title={words.slate} back={{ page: 'home' }} layout="table" tools={tools}>
      <div class="slate-page" data-form={form}>
        <Board key={JSON.stringify(options)} {...editor} />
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
          onSubmit={setUp}
          onClose={() => setDialog(undefined)}
        />
      )}
    </Page>
  );
}
