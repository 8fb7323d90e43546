import type { VNode } from 'preact';
import { itemAt } from '../../../core/errors.ts';
import { isOut } from '../../../games/bataille/rules.ts';
import { verdict } from '../../../games/bataille/words.ts';
import { t } from '../../shell/settings.ts';
import { useKeys } from '../../ui/keyboard.ts';
import { NewGameButton } from '../new-game-button.tsx';
import { Actions, KEYS } from './actions.tsx';
import { Chart } from './chart.tsx';
import { Commentary } from './commentary.tsx';
import type { BatailleProps } from './scene.ts';
import { TrickArea } from './trick.tsx';
import { words } from './words.ts';
import './board.css';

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
          <div class="bataille-ending paper">
            <p class="verdict">{t(ending)}</p>
            {controls && (
              <NewGameButton
                controls={controls}
                online={online}
                label={words.newGame}
                shortcut={KEYS.newGame}
              />
            )}
          </div>
        )}
        <Commentary {...props} />
        <Chart {...props} />
      </div>
      {looksOn && <p class="bataille-caller soft">{t(words.calls(itemAt(names, caller)))}</p>}
      {controls && !looksOn && <Actions view={view} controls={controls} out={isOut(view, seat)} />}
    </div>
  );
}
