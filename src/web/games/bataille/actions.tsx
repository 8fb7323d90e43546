import type { VNode } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import type { BatailleMove, BatailleView } from '../../../games/bataille/rules.ts';
import { words as moveWords } from '../../../games/bataille/words.ts';
import { pace } from '../../shell/settings.ts';
import { Button } from '../../ui/button.tsx';
import { useKeys } from '../../ui/keyboard.ts';
import type { Controls } from '../web-game.ts';
import { watchingTime } from './scene.ts';
import { words } from './words.ts';

export const KEYS = { flip: 'p', auto: 'a', stop: 's', newGame: 'n' } as const;

interface ActionsProps {
  readonly view: BatailleView;
  readonly controls: Controls<BatailleMove>;
  /** With three players or more, the others then play on by themselves until they are paused. */
  readonly out: boolean;
}

/** Play a trick, run automatically, stop. They stay in place at the end, dimmed, as on the exercise sheet. */
export function Actions({ view, controls, out }: ActionsProps): VNode {
  const [chosen, setAuto] = useState<boolean>();
  const auto = chosen ?? out;
  const inPlay = !view.ending;
  const running = auto && inPlay;

  // A layout effect, so that no trick slips in between a pause and the next paint.
  useLayoutEffect(() => {
    if (!running || !controls.moves.includes('flip')) return;
    const timer = setTimeout(() => controls.play('flip'), watchingTime(view) * pace.peek());
    return () => clearTimeout(timer);
  }, [running, view, controls]);

  const flip = inPlay ? () => controls.play('flip') : undefined;
  const stop = inPlay ? () => controls.play('stop') : undefined;
  const toggle = inPlay ? () => setAuto(!auto) : undefined;
  useKeys({ [KEYS.flip]: flip, [KEYS.auto]: toggle, [KEYS.stop]: stop });
  return (
    <div class="bataille-actions">
      <Button look="primary" label={moveWords.flip} shortcut={KEYS.flip} onPress={flip} />
      <Button
        label={running ? words.pause : moveWords.auto}
        shortcut={KEYS.auto}
        onPress={toggle}
      />
      <Button label={moveWords.stop} shortcut={KEYS.stop} onPress={stop} />
    </div>
  );
}
