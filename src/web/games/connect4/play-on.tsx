import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { setUp } from '../../../core/match.ts';
import { text } from '../../../core/text.ts';
import { catalog, levelName } from '../../../games/catalog.ts';
import { type Connect4State, sizeOf } from '../../../games/connect4/rules.ts';
import { startGame } from '../../play/saving.ts';
import { matchFor } from '../../play/setup.ts';
import { go } from '../../shell/router.ts';
import { t } from '../../shell/settings.ts';
import { Button } from '../../ui/button.tsx';
import { Dialog } from '../../ui/dialog.tsx';
import { Choices } from '../../ui/fields.tsx';
import { loadForWeb } from '../loaded-game.ts';
import { tableWords } from '../words.ts';
import { SIDES } from './words.ts';

const words = {
  playOn: text('Play on', "Jouer d'ici", 'Ab hier spielen'),
  side: text('You play', 'Vous jouez', 'Du spielst'),
  level: text('Against', 'Contre', 'Gegen'),
};

/** Opens a new game at the table, from a position. The game that was there stays in the history. */
export async function playOn(position: Connect4State, seat: number, level: string): Promise<void> {
  const loaded = await loadForWeb('connect4');
  const options = { size: sizeOf(position) };
  const fresh = matchFor(loaded, {
    options,
    level,
    people: 1,
    first: seat === 0 ? 'human' : 'computer',
  });
  const match = setUp(fresh, position.played);
  go({ page: 'game', game: 'connect4', id: startGame(loaded, match) });
}

export function PlayOn({ position }: { readonly position: Connect4State }): VNode {
  const [chosen, setChosen] = useState<{ readonly seat: number; readonly level: string }>();
  const { levels } = catalog.connect4;
  return (
    <>
      <button
        type="button"
        onClick={() => setChosen({ seat: position.played.length % 2, level: 'best' })}
      >
        {t(words.playOn)}
      </button>
      {chosen && (
        <Dialog title={words.playOn} onClose={() => setChosen(undefined)}>
          <div class="play-on">
            <Choices
              label={words.side}
              choices={SIDES.map((label, value) => ({ value, label }))}
              value={chosen.seat}
              onChange={(seat) => setChosen({ ...chosen, seat })}
            />
            <Choices
              label={words.level}
              choices={levels.map((value) => ({
                value,
                label: levelName(value),
              }))}
              value={chosen.level}
              onChange={(level) => setChosen({ ...chosen, level })}
            />
            <Button
              look="primary"
              label={tableWords.start}
              onPress={() => void playOn(position, chosen.seat, chosen.level)}
            />
          </div>
        </Dialog>
      )}
    </>
  );
}
