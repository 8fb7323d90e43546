import type { VNode } from 'preact';
import { useEffect, useLayoutEffect, useMemo, useState } from 'preact/hooks';
import { InputError } from '../../core/errors.ts';
import type { Text } from '../../core/text.ts';
import { loadForWeb } from '../games/loaded-game.ts';
import type { Controls } from '../games/web-game.ts';
import { RulesDialog, rulesTitle } from '../play/rules-dialog.tsx';
import { Failure, Lazy } from '../shell/lazy.tsx';
import { Page } from '../shell/page.tsx';
import { go, route } from '../shell/router.ts';
import { settings, t } from '../shell/settings.ts';
import { addGame } from '../storage/games.ts';
import { Button, SubmitButton } from '../ui/button.tsx';
import { useFocusRescue, useKeys } from '../ui/keyboard.ts';
import { Stepper } from '../ui/stepper.tsx';
import { GameOffers, NextGame } from './choose-game.tsx';
import { sealsHold } from './client/fairness.ts';
import { collectGame, knownTable, rememberSeals, toOnlineGame } from './client/known-tables.ts';
import { Playback } from './client/playback.ts';
import { readSeenGame, type SeenGame } from './client/seen-game.ts';
import { ownSeat, TableClient, type TableProps } from './client/table-client.ts';
import { serverInfo, useOpenTable } from './new-table.ts';
import { NameField, TableDialog, WaitingRoom } from './panels.tsx';
import { type GameResult, StatusLine } from './status-line.tsx';
import { useTurnAlert } from './turn-alert.ts';
import { words } from './words.ts';
import './table-page.css';

/** A name is sent once the typing has stopped for this long. */
const TYPING_MS = 500;

/** An online table: its waiting room, and then the game's own board. */
export function TablePage({ code }: { readonly code: string }): VNode {
  const at = route.peek();
  const client = useMemo(() => new TableClient(code, 'key' in at ? at.key : undefined), [code]);
  useLayoutEffect(() => () => client.close(), [client]);
  const [table, missing] = [client.table.value, client.missing.value];
  const unreachable = missing ?? (!table && client.connection.value === 'lost' && words.lost);
  const seen = unreachable && readSeenGame(code);
  if (seen) return <Lazy key={unreachable.en} load={() => loadSavedCopy(seen, unreachable)} />;
  if (missing) return <DeadLink cause={missing} />;
  if (client.failure.value) return <Failure error={client.failure.value} />;
  return <LiveTable client={client} hasKey={'key' in at} />;
}

function LiveTable({ client, hasKey }: { client: TableClient; hasKey: boolean }): VNode {
  const table = client.table.value;
  const [own, playback] = [table && ownSeat(table), table?.playback];
  const [dialog, setDialog] = useState<'table' | 'rules' | 'next'>();
  const close = (): void => setDialog(undefined);
  useKeys({ '?': () => setDialog('rules') });
  const cloth = useFocusRescue<HTMLDivElement>('.button-primary');
  // Once the seat has moved away, the invitation's QR code must not appear where the private one was.
  useLayoutEffect(() => void (own || close()), [own === undefined]);

  const { name } = settings.value;
  useEffect(() => {
    const timer = own && setTimeout(() => client.ask({ kind: 'name', name }), TYPING_MS);
    return () => clearTimeout(timer);
  }, [name]);
  // Whoever takes the last seat never sees the waiting room, and is asked for a name above the board.
  const [asksName, setAsksName] = useState(() => !name && !hasKey && !knownTable(client.code));
  if (asksName && table && !playback) setAsksName(false);

  const isOwnTurn = playback?.latestTurn.value === table?.you && own?.presence !== 'replaced';
  useTurnAlert(own && Number(isOwnTurn && !client.pending.value));
  const ending = playback?.frame.seen.ending;
  const result = useMemo(() => resultOf(client.code, playback), [ending, playback?.skipped]);
  useLayoutEffect(() => result?.collect?.(), [result]);

  const tools = table && (
    <>
      {playback && (
        <Button look="tool" icon="people" label={words.table} onPress={() => setDialog('table')} />
      )}
      <Button look="tool" icon="help" label={rulesTitle} onPress={() => setDialog('rules')} />
    </>
  );
  const props = table && { client, table, onClose: close };
  return (
    <Page
      title={table?.loaded.title ?? words.table}
      about={table && { game: table.loaded.name, options: table.options }}
      back={{ page: 'home' }}
      layout="table"
      tools={tools}
      betweenGames={result !== undefined}
    >
      <StatusLine client={client} result={result} onOpen={setDialog} />
      {asksName && own && !dialog && <NamePrompt onDone={() => setAsksName(false)} />}
      <div ref={cloth} class="table cloth">
        {props && playback && boardOf(props, playback)}
        {props && !playback && <WaitingRoom {...props} onChangeGame={() => setDialog('next')} />}
      </div>
      {table && dialog === 'rules' && <RulesDialog {...table} onClose={close} />}
      {props && playback && dialog === 'table' && <TableDialog {...props} deals={result?.deals} />}
      {props && dialog === 'next' && <NextGame {...props} />}
    </Page>
  );
}

function NamePrompt({ onDone }: { readonly onDone: () => void }): VNode {
  function submit(event: Event): void {
    event.preventDefault();
    onDone();
  }
  return (
    <form class="name-prompt row" onSubmit={submit}>
      <NameField />
      <SubmitButton look="plain" label={words.ok} />
    </form>
  );
}

/** While a move waits for the server, the board shows it as made, with no seat to move. */
function boardOf({ client, table }: TableProps, playback: Playback): VNode {
  const { loaded, scene, seat, frame, gamePosition } = playback;
  const { game, Board } = loaded;
  const position = playback.firstPosition + playback.shown.value;
  const pending = client.pending.value;
  const sent = pending?.position === position ? pending.move : undefined;
  const legal = sent ? [] : (frame.seen.moves ?? []);
  const isLegal = (move: unknown): boolean => legal.includes(game.formatMove(move));
  const controls: Controls<unknown> = {
    moves: legal.map((move) => game.parseMove(move)),
    play: (move) => void (isLegal(move) && client.send({ position, move: game.formatMove(move) })),
    refusal: (move) =>
      legal.length > 0 && !isLegal(move) ? loaded.refusal?.(scene.view, move) : undefined,
    proceed: playback.proceed,
    undo: undefined,
    newGame: () => client.send({ position }),
    rematchAsked: pending !== undefined || ownSeat(table)?.wantsRematch === true,
  };
  return (
    <Board
      key={`${gamePosition} ${seat}`}
      {...scene}
      view={(sent && loaded.preview?.(scene.view, game.parseMove(sent))) ?? scene.view}
      turn={sent ? 'chance' : scene.turn}
      controls={seat === undefined ? undefined : controls}
    />
  );
}

/** Checks the game once the board shows its end. */
function resultOf(code: string, playback: Playback | undefined): GameResult | undefined {
  const ending = playback?.frame.seen.ending;
  if (!ending) return undefined;
  const { loaded, seat, frames, skipped, gamePosition: position } = playback;
  const [seals, views] = [rememberSeals(code, playback), frames.map(({ view }) => view)];
  const verdict = seals.size > 0 ? 'verified' : undefined;
  const holds = sealsHold(loaded.game, ending, { seat, seals, skipped, views });
  const game = { position, seat, ending };
  try {
    const saved = toOnlineGame(code, loaded, game);
    return {
      deals: holds ? verdict : 'altered',
      // A watcher's history gets the game only if they review it.
      collect: () => void (seat !== undefined && collectGame(code, loaded, game)),
      review() {
        void addGame(saved);
        go({ page: 'replay', id: saved.id });
      },
    };
  } catch (error) {
    if (error instanceof InputError) return { deals: 'altered' };
    throw error;
  }
}

/** Says why there is no table at this link, and offers a new one. */
function DeadLink({ cause }: { readonly cause: Text }): VNode {
  const open = useOpenTable();
  return (
    <Page title={words.table} back={{ page: 'home' }}>
      <p class="problem">{t(cause)}</p>
      {serverInfo.value?.tables !== false && (
        <>
          <h2>{t(words.openAnother)}</h2>
          <GameOffers onChoose={open} />
        </>
      )}
    </Page>
  );
}

/** Steps through what this browser saw of a game whose table cannot be shown, for `cause`. */
async function loadSavedCopy(seen: SeenGame, cause: Text): Promise<VNode> {
  const loaded = await loadForWeb(seen.game);
  const playback = new Playback(loaded, seen, () => seen.players);
  function show(count: number): void {
    playback.shown.value = count;
  }
  const SavedCopy = (): VNode => (
    <Page title={loaded.title} back={{ page: 'home' }} layout="table">
      <p class="notice" role="status">
        {t(cause)} {t(words.savedCopy)}
      </p>
      <div class="table cloth">
        <loaded.Board {...playback.scene} controls={undefined} />
      </div>
      <Stepper count={playback.shown.value} total={seen.moves.length} onShow={show} />
    </Page>
  );
  return <SavedCopy />;
}
