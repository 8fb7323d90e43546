import type { VNode } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import { itemAt } from '../../../core/errors.ts';
import { type BatailleMove, type BatailleView, isOut } from '../../../games/bataille/rules.ts';
import { words as moveWords, verdict } from '../../../games/bataille/words.ts';
import { pace, t } from '../../shell/settings.ts';
import { Button } from '../../ui/button.tsx';
import { useKeys } from '../../ui/keyboard.ts';
import { NewGameButton } from '../new-game-button.tsx';
import type { Controls } from '../web-game.ts';
import { Chart, Commentary } from './notes.tsx';
import { type BatailleProps, TrickArea, watchingTime } from './trick.tsx';
import { words } from './words.ts';
import './board.css';

export const KEYS = { flip: 'p', auto: 'a', stop: 's', newGame: 'n' } as const;

export function Board(props: BatailleProps): VNode {
  const { view, names, seat, controls, online, outcome } = props;
  const ending = verdict(view, names);
  const newGame = ending && controls?.newGame;
  // The first seat that is still in the game turns the cards for everyone.
  const caller = view.counts.findIndex((count) => count > 0);
  const looksOn = online && caller >= 0 && caller !== seat && !outcome;
  useKeys({ [KEYS.newGame]: newGame });
  return (
    <div class="bataille">
      <TrickArea {...props} />
      <div class="bataille-notes">
        {ending && (
          <div class="bataille-ending paper stack">
            <p class="verdict">{t(ending)}</p>
            {controls && (
              <NewGameButton
                {...{ controls, online }}
                label={words.newGame}
                shortcut={KEYS.newGame}
              />
            )}
          </div>
        )}
        <Commentary {...props} />
        <Chart {...props} />
      </div>
      {looksOn && (
        <div class="bataille-actions soft">
          <p>{t(words.calls(itemAt(names, caller)))}</p>
        </div>
      )}
      {controls && !looksOn && <Actions view={view} controls={controls} out={isOut(view, seat)} />}
    </div>
  );
}

interface ActionsProps {
  readonly view: BatailleView;
  readonly controls: Controls<BatailleMove>;
  /** Whether the person has no cards left. The others then play on until they are paused. */
  readonly out: boolean;
}

/** The three buttons of a game. As on the exercise sheet, they stay at its end and are dimmed. */
function Actions({ view, controls, out }: ActionsProps): VNode {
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
