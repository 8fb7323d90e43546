import type { VNode } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import type { Seat } from '../../core/game.ts';
import { coachWords } from '../coach/words.ts';
import { narration } from '../games/loaded-game.ts';
import { useAddressMove } from '../shell/address-state.ts';
import { announce } from '../shell/announcer.tsx';
import { Page } from '../shell/page.tsx';
import { go, returnTo } from '../shell/router.ts';
import { t } from '../shell/settings.ts';
import { unknownLevel } from '../storage/saved-game.ts';
import { Button } from '../ui/button.tsx';
import { Stepper } from '../ui/stepper.tsx';
import { downloadGame } from './download.ts';
import { type OpenedGame, openStored, pastScenes, tableOf } from './past-game.ts';
import { SeatChooser } from './seat-chooser.tsx';
import { words } from './words.ts';

export async function loadReplay(id: string): Promise<VNode> {
  return <ReplayPage {...(await openStored(id))} />;
}

/** A past game on its own table, a move at a time. */
function ReplayPage(opened: OpenedGame): VNode {
  const { saved, loaded, match } = opened;
  const total = match.moves.length;
  const [count = total, setCount] = useAddressMove(total);
  const [seat, setSeat] = useState<Seat>();
  const sceneAt = useMemo(() => pastScenes(opened, seat), [match, seat]);
  const scene = sceneAt(count);

  function show(target: number): void {
    setCount(target);
    if (target > 0) announce(...narration(loaded, sceneAt(target)));
  }

  const table = tableOf(opened);
  const level = saved.over ? undefined : unknownLevel(saved.record);
  const tools = (
    <>
      {loaded.coach && (
        <Button
          look="tool"
          icon="chart"
          label={coachWords.review}
          onPress={() => go({ page: 'review', id: saved.id })}
        />
      )}
      {table && saved.table && (
        <Button
          look="tool"
          icon="play"
          label={coachWords.backToTable}
          onPress={() => returnTo(table)}
        />
      )}
      <Button
        look="tool"
        icon="download"
        label={words.download}
        onPress={() => downloadGame(saved)}
      />
    </>
  );
  return (
    <Page
      title={loaded.title}
      about={{ game: loaded.name, options: match.options }}
      back={{ page: 'history' }}
      layout="table"
      tools={tools}
    >
      {level !== undefined && <p class="notice">{t(words.unknownLevel(level))}</p>}
      {table && !saved.table && !saved.over && (
        <div class="notice">
          <p>{t(words.notOver)}</p>
          <Button look="primary" label={words.resume} onPress={() => returnTo(table)} />
        </div>
      )}
      <div class="table cloth">
        <loaded.Board {...scene} controls={undefined} />
      </div>
      <Stepper count={count} total={total} onShow={show}>
        {/* Another seat's cards stay hidden while the game can still go on. */}
        {saved.over && loaded.privateHands && <SeatChooser scene={scene} onChoose={setSeat} />}
      </Stepper>
    </Page>
  );
}
