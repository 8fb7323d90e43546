import type { VNode } from 'preact';
import type { Seat } from '../../core/game.ts';
import { labelled, type Text } from '../../core/text.ts';
import { t } from '../shell/settings.ts';
import type { Judged } from './judging.ts';
import { coachWords } from './words.ts';
import './plot.css';

interface PlotProps {
  readonly judged: readonly Judged[];
  /** The seat whose advantage is drawn upwards. */
  readonly side: Seat;
  readonly teams: readonly (readonly Seat[])[];
  readonly name: Text;
  /** The index in the match of the move on the board. */
  readonly current: number;
  readonly onShow: (index: number) => void;
}

/** A bar for each judged move. A tap shows that move. A keyboard uses the stepper or the list. */
export function Plot({ judged, side, teams, name, current, onShow }: PlotProps): VNode {
  const isOurs = (seat: Seat): boolean =>
    teams.some((it) => it.includes(seat) && it.includes(side));
  // One side's loss is the other's gain only where there are two.
  const plotted = judged.filter(({ seat }) => teams.length === 2 || isOurs(seat));
  return (
    <figure class="plot">
      <div class="plot-frame" aria-hidden="true">
        <div class="plot-scale soft">
          <span>{t(coachWords.ahead)}</span>
          <span>{t(coachWords.behind)}</span>
        </div>
        {plotted.map(({ index, seat, played, mistake }) => {
          const standing = isOurs(seat) ? played.standing : -played.standing;
          return (
            <span
              key={index}
              class={standing < 0 ? 'plot-bar plot-behind' : 'plot-bar'}
              style={{ '--height': Math.abs(standing) }}
              data-current={index === current || undefined}
              data-mistake={mistake && true}
              onPointerDown={() => onShow(index)}
            />
          );
        })}
      </div>
      <figcaption class="row spread soft">
        <span>{t(labelled(name, coachWords.plot))}</span>
        <span class="plot-key">{t(coachWords.mistake)}</span>
      </figcaption>
    </figure>
  );
}
