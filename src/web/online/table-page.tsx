import type { VNode } from 'preact';
import { useEffect, useLayoutEffect, useMemo, useState } from 'preact/hooks';
import { RulesDialog, rulesTitle } from '../play/rules-dialog.tsx';
import { Failure } from '../shell/lazy.tsx';
import { Page } from '../shell/page.tsx';
import { route } from '../shell/router.ts';
import { settings } from '../shell/settings.ts';
import { Button } from '../ui/button.tsx';
import { useFocusRescue, useKeys } from '../ui/keyboard.ts';
import { boardPropsOf } from './client/controls.ts';
import { collectGame, knownTable } from './client/known-tables.ts';
import type { Playback } from './client/playback.ts';
import { resultOf } from './client/result.ts';
import { readSeenGame } from './client/seen-game.ts';
import { TableClient } from './client/table-client.ts';
import { DeadLink } from './components/dead-link.tsx';
import { NamePrompt } from './components/name-field.tsx';
import { NextGame } from './components/next-game.tsx';
import { SavedCopy } from './components/saved-copy.tsx';
import { StatusLine } from './components/status-line.tsx';
import { TableDialog } from './components/table-dialog.tsx';
import { WaitingRoom } from './components/waiting-room.tsx';
import { useTurnAlert } from './turn-alert.ts';
import { words } from './words.ts';

/** A name is sent once the typing has stopped, not letter by letter. */
const TYPING_MS = 500;

function useTableClient(code: string): TableClient {
  const at = route.peek();
  const client = useMemo(() => new TableClient(code, 'key' in at ? at.key : undefined), [code]);
  useLayoutEffect(() => () => client.close(), [client]);
  const { name } = settings.value;
  const seated = client.joined.value?.roster.you !== undefined;
  useEffect(() => {
    if (!seated) return;
    const timer = setTimeout(() => client.ask({ kind: 'name', name }), TYPING_MS);
    return () => clearTimeout(timer);
  }, [name]);
  return client;
}

/** Asks a newcomer without a name for one, unless the waiting room has. */
function useNamePrompt({ code, joined }: TableClient): VNode | undefined {
  const [asking, setAsking] = useState(() => !settings.peek().name && !knownTable(code));
  const { roster, playback } = joined.value ?? {};
  const waiting = roster !== undefined && !playback;
  useLayoutEffect(() => void (waiting && setAsking(false)), [waiting]);
  const own = roster?.seats[playback?.seat ?? -1]?.player;
  // A seat that comes from another device has its name already.
  const due = asking && own?.kind === 'human' && (!own.name || settings.value.name !== '');
  return due ? <NamePrompt onDone={() => setAsking(false)} /> : undefined;
}

/** 1 if the game waits for this page's person, and nothing for a watcher or while that is unknown. */
function turnsAt({ joined, pending }: TableClient): number | undefined {
  const { roster, playback } = joined.value ?? {};
  if (roster?.you === undefined) return undefined;
  const isReplaced = roster.seats[roster.you]?.presence === 'replaced';
  return Number(playback?.latestTurn === roster.you && !isReplaced && !pending.value);
}

/** An online table: its waiting room, then any game's own board. */
export function TablePage({ code }: { readonly code: string }): VNode {
  const client = useTableClient(code);
  const [dialog, setDialog] = useState<'table' | 'rules' | 'next'>();
  const close = (): void => setDialog(undefined);
  useKeys({ '?': () => setDialog('rules') });
  const cloth = useFocusRescue<HTMLDivElement>('.button-primary');
  const joined = client.joined.value;
  const playback = joined?.playback;
  const seated = joined?.roster.you !== undefined;
  // Once the seat has moved away, the invitation's QR code must not appear where the private one was.
  useLayoutEffect(() => void (seated || close()), [seated]);
  const namePrompt = useNamePrompt(client);
  useTurnAlert(turnsAt(client));
  const ending = playback?.frame.ending;
  const result = useMemo(
    () => playback && ending && resultOf(code, playback, ending),
    [ending, playback?.skipped],
  );
  useLayoutEffect(() => {
    // A watcher's history gets the game only on request.
    if (joined && result?.game?.seat !== undefined) collectGame(code, joined.loaded, result.game);
  }, [result]);
  const dead = client.dead.value;
  const unreachable = dead ?? (!joined && client.connection.value === 'lost' && words.lost);
  const seen = unreachable && readSeenGame(code);
  if (seen) return <SavedCopy seen={seen} cause={unreachable} />;
  if (dead) return <DeadLink cause={dead} />;
  if (client.failure.value) return <Failure error={client.failure.value} />;

  const tools = joined && (
    <>
      {playback && (
        <Button look="tool" icon="people" label={words.table} onPress={() => setDialog('table')} />
      )}
      <Button look="tool" icon="help" label={rulesTitle} onPress={() => setDialog('rules')} />
    </>
  );
  const title = joined?.loaded.title ?? words.table;
  return (
    <Page
      title={title}
      about={joined && { game: joined.loaded.name, options: joined.options }}
      back={{ page: 'home' }}
      layout="table"
      tools={tools}
      betweenGames={result !== undefined}
    >
      <StatusLine client={client} result={result} onOpen={setDialog} />
      {!dialog && namePrompt}
      <div ref={cloth} class="table cloth">
        {playback && boardOf(client, playback)}
        {joined && !playback && (
          <WaitingRoom client={client} joined={joined} onChangeGame={() => setDialog('next')} />
        )}
      </div>
      {joined && dialog === 'rules' && (
        <RulesDialog loaded={joined.loaded} options={joined.options} onClose={close} />
      )}
      {joined && playback && dialog === 'table' && (
        <TableDialog client={client} joined={joined} result={result} onClose={close} />
      )}
      {joined && dialog === 'next' && <NextGame client={client} joined={joined} onClose={close} />}
    </Page>
  );
}

function boardOf(client: TableClient, playback: Playback): VNode {
  const { loaded, gamePosition, seat } = playback;
  return <loaded.Board key={`${gamePosition} ${seat}`} {...boardPropsOf(client, playback)} />;
}
