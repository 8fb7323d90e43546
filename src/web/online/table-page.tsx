import type { VNode } from 'preact';
import { useEffect, useLayoutEffect, useMemo, useState } from 'preact/hooks';
import { RulesDialog, rulesTitle } from '../play/rules-dialog.tsx';
import { Failure } from '../shell/lazy.tsx';
import { Page } from '../shell/page.tsx';
import { settings } from '../shell/settings.ts';
import { Button } from '../ui/button.tsx';
import { useFocusRescue, useKeys } from '../ui/keyboard.ts';
import { boardPropsOf } from './client/controls.ts';
import { collectGame, knownTable } from './client/known-tables.ts';
import type { Playback } from './client/playback.ts';
import { resultOf } from './client/result.ts';
import { TableClient } from './client/table-client.ts';
import { DeadLink } from './components/dead-link.tsx';
import { NamePrompt } from './components/name-field.tsx';
import { StatusLine } from './components/status-line.tsx';
import { TableDialog } from './components/table-dialog.tsx';
import { WaitingRoom } from './components/waiting-room.tsx';
import { words } from './words.ts';

/** A name is sent once the typing has stopped, not letter by letter. */
const TYPING_MS = 500;

function useTableClient(code: string): TableClient {
  const client = useMemo(() => new TableClient(code), [code]);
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
  const due = asking && playback?.seat !== undefined;
  return due ? <NamePrompt onDone={() => setAsking(false)} /> : undefined;
}

/** An online table: its waiting room, then any game's own board. */
export function TablePage({ code }: { readonly code: string }): VNode {
  const client = useTableClient(code);
  const [dialog, setDialog] = useState<'table' | 'rules'>();
  const close = (): void => setDialog(undefined);
  useKeys({ '?': () => setDialog('rules') });
  const cloth = useFocusRescue<HTMLDivElement>('.button-primary');
  const joined = client.joined.value;
  const playback = joined?.playback;
  const namePrompt = useNamePrompt(client);
  const ending = playback?.abridged.value ? undefined : playback?.frame.ending;
  const result = useMemo(
    () => playback && ending && resultOf(code, playback, ending),
    [ending, playback?.skipped],
  );
  useLayoutEffect(() => {
    // A watcher's history gets the game only on request.
    if (joined && result?.game?.seat !== undefined) collectGame(code, joined.loaded, result.game);
  }, [result]);
  if (client.dead.value) return <DeadLink cause={client.dead.value} />;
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
      <StatusLine client={client} result={result} />
      {!dialog && namePrompt}
      <div ref={cloth} class="table cloth">
        {playback && boardOf(client, playback)}
        {joined && !playback && <WaitingRoom client={client} joined={joined} />}
      </div>
      {joined && dialog === 'rules' && (
        <RulesDialog loaded={joined.loaded} options={joined.options} onClose={close} />
      )}
      {joined && dialog === 'table' && (
        <TableDialog code={code} joined={joined} result={result} onClose={close} />
      )}
    </Page>
  );
}

function boardOf(client: TableClient, playback: Playback): VNode {
  const { loaded, snapshot } = playback;
  return <loaded.Board key={snapshot.position} {...boardPropsOf(client, playback)} />;
}
