import type { VNode } from 'preact';
import { itemAt } from '../../../core/errors.ts';
import { sum } from '../../../core/statistics.ts';
import { trickCount } from '../../../games/bataille/words.ts';
import { t } from '../../shell/settings.ts';
import { type BatailleScene, countsOverTime } from './scene.ts';
import { words } from './words.ts';
import './chart.css';

/** The first tricks fill only part of the width, or each would redraw the whole picture. */
const SHORTEST_SPAN = 20;

/** A line for each player, told apart by its dashes as well as its colour. */
export function Chart(scene: BatailleScene): VNode {
  const { names, view } = scene;
  const history = countsOverTime(scene);
  const cards = Math.max(sum(history[0] ?? []), 1);
  const span = Math.max(history.length - 1, SHORTEST_SPAN);
  const lines = names.map((_, seat) => history.map((counts) => itemAt(counts, seat)));
  const ranges = lines.map((line, seat) =>
    t(words.range(itemAt(names, seat), Math.min(...line), Math.max(...line))),
  );
  return (
    <figure class="bataille-chart">
      <figcaption>
        <span>{t(words.chart)}</span>
        <span>{t(trickCount(view.tricks))}</span>
      </figcaption>
      <svg
        viewBox={`0 0 ${span} ${cards}`}
        preserveAspectRatio="none"
        role="img"
        aria-label={ranges.join('; ')}
      >
        <path class="bataille-grid" d={`M0 0H${span}M0 ${cards / 2}H${span}M0 ${cards}H${span}`} />
        {lines.map((line, seat) => (
          <polyline
            key={seat}
            data-seat={seat}
            points={line.map((count, trick) => `${trick},${cards - count}`).join(' ')}
          />
        ))}
      </svg>
      <ul class="bataille-legend" aria-hidden="true">
        {names.map((name, seat) => (
          <li key={seat}>
            <svg viewBox="0 0 20 4" aria-hidden="true">
              <polyline data-seat={seat} points="0,2 20,2" />
            </svg>
            <span class="truncate">{t(name)}</span>
          </li>
        ))}
      </ul>
    </figure>
  );
}
