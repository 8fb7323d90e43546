import type { VNode } from 'preact';
import { useEffect, useLayoutEffect, useMemo, useState } from 'preact/hooks';
import { dropSecondTap } from '../play/double-tap.ts';
import { RulesDialog, rulesTitle } from '../play/rules-dialog.tsx';
import { Failure } from '../shell/lazy.tsx';
import { Page } from '../shell/page.tsx';
import { settings } from '../shell/settings.ts';
import { Button } from '../ui/button.tsx';
import { useFocusRescue, useKeys } from '../ui/keyboard.ts';
import { controlsOf } from './controls.ts';
import { epilogueOf } from './epilogue.ts';
import type { Playback } from './playback.ts';
import { StatusLine } from './status-line.tsx';
import { TableDialog } from './table-dialog.tsx';
import { Visit } from './visit.ts';
import { WaitingRoom } from './waiting-room.tsx';
import { words } from './words.ts';

/** A name is sent once the typing has stopped, not letter by letter. */
const TYPING_MS = 500;

function useVisit(code: string): Visit {
  const visit = useMemo(() => new Visit(code), [code]);
  useLayoutEffect(() => () => visit.end(), [visit]);
  const { name } = settings.value;
  const seated = visit.sitting.value?.company.you !== undefined;
  useEffect(() => {
    if (!seated) return;
    const timer = setTimeout(() => visit.ask({ kind: 'name', name }), TYPING_MS);
    return () => clearTimeout(timer);
  }, [name]);
  return visit;
}

/** An online table: its waiting room, then any game's own board. */
export function TablePage({ code }: { readonly code: string }): VNode {
  const visit = useVisit(code);
  const [dialog, setDialog] = useState<'table' | 'rules'>();
  const close = (): void => setDialog(undefined);
  useKeys({ '?': () => setDialog('rules') });
  const cloth = useFocusRescue<HTMLDivElement>('.button-primary');
  const sitting = visit.sitting.value;
  const playback = sitting?.playback;
  const ending = playback?.frame.ending;
  const epilogue = useMemo(
    () => playback && ending && epilogueOf(code, playback, ending),
    [ending],
  );
  // A watcher's history gets the game only on request.
  useLayoutEffect(() => void (playback?.seat !== undefined && epilogue?.keep?.()), [epilogue]);
  if (visit.failure.value) return <Failure error={visit.failure.value} />;

  const tools = sitting && (
    <>
      {playback && (
        <Button look="tool" icon="people" label={words.table} onPress={() => setDialog('table')} />
      )}
      <Button look="tool" icon="help" label={rulesTitle} onPress={() => setDialog('rules')} />
    </>
  );
  const title = sitting?.loaded.title ?? words.table;
  return (
    <Page title={title} back={{ page: 'home' }} layout="table" tools={tools}>
      <StatusLine visit={visit} epilogue={epilogue} />
      <div ref={cloth} class="table cloth" onClickCapture={dropSecondTap}>
        {playback && boardOf(visit, playback)}
        {sitting && !playback && <WaitingRoom visit={visit} sitting={sitting} />}
      </div>
      {sitting && dialog === 'rules' && (
        <RulesDialog loaded={sitting.loaded} options={sitting.options} onClose={close} />
      )}
      {sitting && dialog === 'table' && (
        <TableDialog code={code} sitting={sitting} epilogue={epilogue} onClose={close} />
      )}
    </Page>
  );
}

function boardOf(visit: Visit, playback: Playback): VNode {
  const { loaded, story, seat, scene } = playback;
  const controls = seat === undefined ? undefined : controlsOf(visit, playback);
  return <loaded.Board key={story.position} {...scene} controls={controls} />;
}
