import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { text } from '../../core/text.ts';
import { CoachButton, HintPanel, reviewOpener } from '../coach/hint.tsx';
import { useHint } from '../coach/use-hint.ts';
import { FriendsButton } from '../online/friends-button.tsx';
import { Page } from '../shell/page.tsx';
import { Button } from '../ui/button.tsx';
import { useFocusRescue } from '../ui/use-focus-rescue.ts';
import { useKeys } from '../ui/use-keys.ts';
import { dropSecondTap } from './double-tap.ts';
import type { Kit } from './kit.ts';
import { RulesDialog, rulesTitle } from './rules-dialog.tsx';
import { SetupDialog } from './setup-dialog.tsx';
import { useSession } from './use-session.ts';

const optionsLabel = text('New game…', 'Autre partie…', 'Neues Spiel…');

/** Any game's page: its table on the cloth, with its options and rules a tap away. */
export function GamePage({ kit }: { readonly kit: Kit }): VNode {
  const { live, setup, start, prepare } = useSession(kit);
  const [dialog, setDialog] = useState<'setup' | 'rules'>();
  const close = (): void => setDialog(undefined);
  useKeys({ '?': () => setDialog('rules') });
  const cloth = useFocusRescue<HTMLDivElement>('.button-primary');
  const { Board, Lobby } = kit.table;
  const hint = useHint(kit, live?.table);
  const onReview = reviewOpener(kit, live?.table);
  const tools = (
    <>
      {kit.coached && <CoachButton hint={hint} onReview={onReview} />}
      <FriendsButton kit={kit} setup={setup} />
      <Button look="tool" icon="plus" label={optionsLabel} onPress={() => setDialog('setup')} />
      <Button look="tool" icon="help" label={rulesTitle} onPress={() => setDialog('rules')} />
    </>
  );
  return (
    <Page title={kit.title} back={{ page: 'home' }} layout="table" tools={tools}>
      <div ref={cloth} class="table cloth" onClickCapture={dropSecondTap}>
        {live && (
          <Board key={live.matchNumber} {...live.table} advice={hint.answer} onReview={onReview} />
        )}
        <HintPanel kit={kit} hint={hint} />
        {!live && Lobby && (
          <Lobby setup={setup} start={(options) => start({ ...setup, options })} />
        )}
      </div>
      {dialog === 'rules' && (
        <RulesDialog kit={kit} options={live?.table.options ?? setup.options} onClose={close} />
      )}
      {dialog === 'setup' && (
        <SetupDialog kit={kit} setup={setup} onStart={prepare} onClose={close} />
      )}
    </Page>
  );
}
