import type { VNode } from 'preact';
import { itemAt } from '../../../../core/errors.ts';
import type { Seat } from '../../../../core/game.ts';
import { CardRow } from '../../../cards/card-row.tsx';
import { t } from '../../../shell/settings.ts';
import { plateName } from '../../words.ts';
import { words } from '../words.ts';
import type { Form } from './form.ts';
import { isOwnSeat, placeOf, type TableScene } from './scene.ts';
import './seat.css';

interface SeatProps {
  readonly form: Form;
  readonly scene: TableScene;
  readonly seat: Seat;
}

/** A player's name, the backs of their cards, and what they have just said. */
export function SeatAtTable({ form, scene, seat }: SeatProps): VNode {
  const { view, turn } = scene;
  const place = placeOf(scene, seat);
  const tally = form.tally?.(scene, seat);
  return (
    <div class="jass-seat" data-place={place}>
      {place !== 'bottom' && (
        <div class="jass-backs" aria-hidden="true">
          <CardRow cards={Array.from({ length: itemAt(view.handSizes, seat) })} motion="deal" />
        </div>
      )}
      <p class="plate" aria-current={turn === seat}>
        <span class="truncate">{t(plateName(scene, seat))}</span>
      </p>
      {form.partners && place === 'top' && isOwnSeat(scene) && (
        <p class="jass-role soft">{t(words.partner)}</p>
      )}
      {tally && <p class="jass-tally">{tally}</p>}
      <div class="jass-said">{form.sayings?.(scene, seat)}</div>
    </div>
  );
}
