// The notes beside the table: a commentary on the tricks, and a chart of the piles.

import type { VNode } from 'preact';
import { itemAt } from '../../../core/errors.ts';
import { sum } from '../../../core/statistics.ts';
import type { Text } from '../../../core/text.ts';
import type { BatailleMove, BatailleView } from '../../../games/bataille/rules.ts';
import { isBattle } from '../../../games/bataille/trick.ts';
import { words as gameWords, narrate, trickCount, verdict } from '../../../games/bataille/words.ts';
import { t } from '../../shell/settings.ts';
import type { Step } from '../web-game.ts';
import { plateName } from '../words.ts';
import type { BatailleProps } from './trick.tsx';
import { words } from './words.ts';
import './notes.css';

/** How many moves can be scrolled back to. The history has them all. */
const KEPT = 12;

interface Remark {
  readonly headline: readonly Text[];
  readonly details: readonly Text[];
}

/** The result comes before the cards that led to it, since a phone shows only a few lines. */
function remarkOn(step: Step<BatailleMove, BatailleView>, names: readonly Text[]): Remark {
  const { before, after, move } = step;
  // The verdict, which comes last, has a banner of its own.
  const lines = narrate(before, after, names).slice(0, verdict(after, names) ? -1 : undefined);
  const layers = move === 'flip' ? (after.lastTrick?.layers.length ?? 0) : 0;
  const battle =
    layers > 0 && after.lastTrick && isBattle(after.lastTrick) ? [gameWords.battle] : [];
  return { headline: [...battle, ...lines.slice(layers)], details: lines.slice(0, layers) };
}

/** What happened, newest first. Screen readers hear the same from the page's announcer. */
export function Commentary({ steps, names }: BatailleProps): VNode {
  const remarks = steps
    .slice(-KEPT)
    .map((step) => remarkOn(step, names))
    .filter(({ headline }) => headline.length > 0)
    .reverse();
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: it must scroll by keyboard.
    <section class="bataille-commentary small" aria-label={t(words.commentary)} tabIndex={0}>
      {remarks.map(({ headline, details }, age) => (
        <p key={age} class="soft">
          <strong>{headline.map(t).join(' ')}</strong> {details.map(t).join(' ')}
        </p>
      ))}
    </section>
  );
}

/** The size of each pile after the deal, and after each trick since. */
function countsOverTime({ steps, view }: BatailleProps): readonly (readonly number[])[] {
  const before = steps.filter(({ move }) => move === 'flip').map((step) => step.before.counts);
  return view.phase === 'gathering' ? before : [...before, view.counts];
}

/** The chart is at least this many tricks wide, so that the first ones do not keep rescaling it. */
const SHORTEST_SPAN = 20;

/** The line of each seat. They differ in their dashes as well as in their colour. */
const STROKES = [
  { stroke: 'var(--brass)' },
  { stroke: '#cfe9ff', strokeDasharray: '2 2' },
  { stroke: '#ffb0a3', strokeDasharray: '7 3' },
  { stroke: '#fff', strokeWidth: '1' },
  { stroke: '#a6e8a0', strokeDasharray: '8 2 2 2' },
  { stroke: '#e0bcff', strokeDasharray: '3 4', strokeWidth: '3.5' },
];

export function Chart(scene: BatailleProps): VNode {
  const { view } = scene;
  const names = scene.names.map((_, seat) => plateName(scene, seat));
  const history = countsOverTime(scene);
  const cards = Math.max(sum(history[0] ?? []), 1);
  const span = Math.max(history.length - 1, SHORTEST_SPAN);
  const lines = names.map((_, seat) => history.map((counts) => itemAt(counts, seat)));
  const ranges = lines.map((line, seat) =>
    t(words.range(itemAt(names, seat), Math.min(...line), Math.max(...line))),
  );
  return (
    <figure class="bataille-chart soft">
      <figcaption class="row spread">
        <span>{t(words.chart)}</span>
        <span>{t(trickCount(view.tricks))}</span>
      </figcaption>
      <svg
        viewBox={`0 0 ${span} ${cards}`}
        preserveAspectRatio="none"
        role="img"
        aria-label={ranges.join('; ')}
      >
        <path d={`M0 0H${span}M0 ${cards / 2}H${span}M0 ${cards}H${span}`} />
        {lines.map((line, seat) => (
          <polyline
            key={seat}
            style={STROKES[seat]}
            points={line.map((count, trick) => `${trick},${cards - count}`).join(' ')}
          />
        ))}
      </svg>
      <ul class="bataille-legend row" aria-hidden="true">
        {names.map((name, seat) => (
          <li key={seat} class="row">
            <svg viewBox="0 0 20 4" aria-hidden="true">
              <polyline style={STROKES[seat]} points="0,2 20,2" />
            </svg>
            <span class="truncate">{t(name)}</span>
          </li>
        ))}
      </ul>
    </figure>
  );
}
