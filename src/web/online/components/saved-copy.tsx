import type { VNode } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import type { Text } from '../../../core/text.ts';
import { loadForWeb } from '../../games/loaded-game.ts';
import { Page } from '../../shell/page.tsx';
import { t } from '../../shell/settings.ts';
import { Stepper } from '../../ui/stepper.tsx';
import { Playback } from '../client/playback.ts';
import type { SeenGame } from '../client/seen-game.ts';
import { words } from '../words.ts';

interface SavedCopyProps {
  readonly seen: SeenGame;
  /** Why the table itself cannot be shown. */
  readonly cause: Text;
}

/** What this browser's seat saw of an unfinished game, a move at a time. */
export function SavedCopy({ seen, cause }: SavedCopyProps): VNode | undefined {
  const [playback, setPlayback] = useState<Playback>();
  useLayoutEffect(() => {
    loadForWeb(seen.game)
      .then((loaded) => setPlayback(new Playback(loaded, seen, () => seen.players)))
      .catch(reportError);
  }, []);
  if (!playback) return undefined;
  const { loaded, shown, scene } = playback;
  function show(count: number): void {
    shown.value = count;
  }
  return (
    <Page title={loaded.title} back={{ page: 'home' }} layout="table">
      <p class="notice" role="status">
        {t(cause)} {t(words.savedCopy)}
      </p>
      <div class="table cloth">
        <loaded.Board {...scene} controls={undefined} />
      </div>
      <Stepper count={shown.value} total={seen.moves.length} onShow={show} />
    </Page>
  );
}
