import type { VNode } from 'preact';
import { useMemo } from 'preact/hooks';
import { coachWords } from '../coach/words.ts';
import { narration } from '../games/loaded-game.ts';
import { ownSeat, scenesOf } from '../play/scene.ts';
import { useAddressMove } from '../shell/address-state.ts';
import { announce } from '../shell/announcer.tsx';
import { Page } from '../shell/page.tsx';
import { go } from '../shell/router.ts';
import { Button } from '../ui/button.tsx';
import { Stepper } from '../ui/stepper.tsx';
import { downloadGame, type OpenedGame, openStored } from './files.ts';
import { words } from './words.ts';

export async function loadReplay(id: string): Promise<VNode> {
  return <ReplayPage {...(await openStored(id))} />;
}

/** A past game on its own table, a move at a time. */
function ReplayPage({ saved, loaded, match }: OpenedGame): VNode {
  const total = match.moves.length;
  const [count = total, setCount] = useAddressMove(total);
  const sceneAt = useMemo(() => scenesOf(match, saved.seat ?? ownSeat(match.players)), [match]);

  function show(target: number): void {
    setCount(target);
    if (target > 0) announce(...narration(loaded, sceneAt(target)));
  }

  const resume = (): void => go({ page: 'game', game: loaded.name, id: saved.id });
  // A record from elsewhere may name a player that this app does not have.
  const { levels } = loaded;
  const resumable =
    !saved.over && match.players.every((it) => it.kind === 'human' || levels.includes(it.level));

  const tools = (
    <>
      {loaded.engine && (
        <Button
          look="tool"
          icon="chart"
          label={coachWords.review}
          onPress={() => go({ page: 'review', id: saved.id })}
        />
      )}
      {resumable && <Button look="tool" icon="play" label={words.resume} onPress={resume} />}
      <Button
        look="tool"
        icon="download"
        label={words.download}
        onPress={() => downloadGame(saved)}
      />
    </>
  );
  return (
    <Page title={loaded.title} back={{ page: 'history' }} layout="table" tools={tools}>
      <div class="table cloth">
        <loaded.Board {...sceneAt(count)} controls={undefined} />
      </div>
      <Stepper count={count} total={total} onShow={show} />
    </Page>
  );
}
