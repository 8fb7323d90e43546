import type { VNode } from 'preact';
import type { Seat } from '../../core/game.ts';
import type { Text } from '../../core/text.ts';
import { t } from '../shell/settings.ts';
import type { Judged } from '../worker/worker.ts';
import { coachWords } from './words.ts';
import './plot.css';

interface PlotProps {
  readonly judged: readonly Judged[];
  /** Whose side is up. Partners sit two seats apart. */
  readonly side: Seat;
  readonly name: Text;
  /** The place in the match of the move on the board. */
  readonly current: number;
  readonly onShow: (index: number) => void;
}

/** A bar for each judged move. A tap is a short cut: the stepper and the list serve the keyboard. */
export function Plot({ judged, side, name, current, onShow }: PlotProps): VNode {
  return (
    <figure class="plot">
      <div class="plot-frame" aria-hidden="true">
        <div class="plot-scale soft">
          <span>{t(coachWords.ahead)}</span>
          <span>{t(coachWords.behind)}</span>
        </div>
        {judged.map(({ index, seat, played, mistake }) => {
          const standing = (seat - side) % 2 === 0 ? played.standing : -played.standing;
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
      <figcaption class="soft">
        <span>{t(coachWords.plot(name))}</span>
        <span class="plot-key">{t(coachWords.mistake)}</span>
      </figcaption>
    </figure>
  );
}
