import type { VNode } from 'preact';
import type { Text } from '../../../core/text.ts';
import type { BatailleMove, BatailleView } from '../../../games/bataille/rules.ts';
import { isBattle } from '../../../games/bataille/trick.ts';
import { words as gameWords, narrate, verdict } from '../../../games/bataille/words.ts';
import { t } from '../../shell/settings.ts';
import type { Step } from '../web-game.ts';
import type { BatailleScene } from './scene.ts';
import { words } from './words.ts';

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
export function Commentary({ steps, names }: BatailleScene): VNode {
  const remarks = steps
    .slice(-KEPT)
    .map((step) => remarkOn(step, names))
    .filter(({ headline }) => headline.length > 0)
    .reverse();
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: it must scroll by keyboard.
    <section class="bataille-commentary" aria-label={t(words.commentary)} tabIndex={0}>
      {remarks.map(({ headline, details }, age) => (
        <p key={age}>
          <strong>{headline.map(t).join(' ')}</strong> {details.map(t).join(' ')}
        </p>
      ))}
    </section>
  );
}
