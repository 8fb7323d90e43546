import type { VNode } from 'preact';
import type { Seat } from '../../core/game.ts';
import { text } from '../../core/text.ts';
import type { AnyScene } from '../games/web-game.ts';
import { plateName } from '../games/words.ts';
import { t } from '../shell/settings.ts';

const label = text('Seat to follow', 'Point de vue', 'Aus der Sicht von');

interface SeatChooserProps {
  readonly scene: AnyScene;
  readonly onChoose: (seat: Seat) => void;
}

/** Chooses whose cards a replay shows. */
export function SeatChooser({ scene, onChoose }: SeatChooserProps): VNode {
  return (
    <select
      aria-label={t(label)}
      title={t(label)}
      value={scene.seat}
      onChange={({ currentTarget }) => onChoose(Number(currentTarget.value))}
    >
      {scene.players.map((_, seat) => (
        <option key={seat} value={seat}>
          {t(plateName(scene, seat))}
        </option>
      ))}
    </select>
  );
}
