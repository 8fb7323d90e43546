import type { VNode } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import { text } from '../../core/text.ts';
import { CoachButton, HintPanel, reviewOpener, useHint } from '../coach/hint.tsx';
import type { LoadedGame } from '../games/loaded-game.ts';
import type { Setup } from '../games/web-game.ts';
import { friendsLabel, useHasTables, useOpenTable } from '../online/new-table.ts';
import { Page } from '../shell/page.tsx';
import { type Params, type Route, replaceWith } from '../shell/router.ts';
import { isPlayable } from '../storage/saved-game.ts';
import { Button } from '../ui/button.tsx';
import { useFocusRescue, useKeys } from '../ui/keyboard.ts';
import { RulesDialog, rulesTitle } from './rules-dialog.tsx';
import { type Resumed, resume } from './saving.ts';
import { requireOptions } from './setup.ts';
import { SetupDialog } from './setup-dialog.tsx';
import { useSession } from './use-session.ts';

const optionsLabel = text('New game…', 'Nouvelle partie…', 'Neues Spiel…');

/** Opens the saved game that the address names, or a game with the options that it asks for. */
export async function loadGamePage(
  loaded: LoadedGame,
  id: string | undefined,
  params: Params | undefined,
): Promise<VNode> {
  if (params) requireOptions(loaded, params);
  const resumed = await resume(loaded, id);
  if (resumed && !isPlayable(resumed.saved)) {
    return <Redirect to={{ page: 'replay', id: resumed.saved.id }} />;
  }
  return <GamePage loaded={loaded} resumed={resumed} />;
}

function Redirect({ to }: { readonly to: Route }): undefined {
  useLayoutEffect(() => replaceWith(to), []);
}

interface GamePageProps {
  readonly loaded: LoadedGame;
  readonly resumed: Resumed | undefined;
}

/** The page on which any game is played, with its options and its rules in the bar. */
function GamePage({ loaded, resumed }: GamePageProps): VNode {
  const { live, setup, start, prepare } = useSession(loaded, resumed);
  const [dialog, setDialog] = useState<'setup' | 'rules'>();
  // The options that the person is typing in the lobby, and the setup that the lobby started from.
  const [typed, setTyped] = useState<{ options: unknown; from: object }>();
  const close = (): void => setDialog(undefined);
  useKeys({ '?': () => setDialog('rules') });
  const cloth = useFocusRescue<HTMLDivElement>('.button-primary');
  const { Board, Lobby } = loaded;
  const hint = useHint(loaded, live?.board);
  const onReview = reviewOpener(loaded, live?.board);
  const options = live?.board.options ?? setup.options;
  const offered = typed?.from === setup ? { ...setup, options: typed.options } : setup;
  const hasTables = useHasTables(loaded);
  const openTable = useOpenTable();
  const invite = (chosen: Setup<unknown>): void => openTable?.({ loaded, setup: chosen });
  const tools = (
    <>
      {loaded.coach && <CoachButton hint={hint} onReview={onReview} />}
      {hasTables && (
        <Button
          look="tool"
          icon="people"
          label={friendsLabel}
          onPress={openTable && (() => invite(offered))}
        />
      )}
      <Button look="tool" icon="plus" label={optionsLabel} onPress={() => setDialog('setup')} />
      <Button look="tool" icon="help" label={rulesTitle} onPress={() => setDialog('rules')} />
    </>
  );
  return (
    <Page
      title={loaded.title}
      about={{ game: loaded.name, options }}
      back={{ page: 'home' }}
      layout="table"
      betweenGames={!live || live.board.outcome !== undefined}
      tools={tools}
    >
      <div class="hinted">
        <HintPanel hint={hint} />
        <div ref={cloth} class="table cloth">
          {live && (
            <Board
              key={live.matchNumber}
              {...live.board}
              advice={hint.answer}
              onReview={onReview}
            />
          )}
          {!live && Lobby && (
            <Lobby
              setup={setup}
              start={(options) => start({ ...setup, options })}
              propose={(options) => setTyped({ options, from: setup })}
            />
          )}
        </div>
      </div>
      {dialog === 'rules' && <RulesDialog loaded={loaded} options={options} onClose={close} />}
      {dialog === 'setup' && (
        <SetupDialog
          loaded={loaded}
          setup={setup}
          warning={live && loaded.carryover?.leaving(live.board.view)}
          onStart={prepare}
          onInvite={hasTables ? invite : undefined}
          onClose={close}
        />
      )}
    </Page>
  );
}
