import type { VNode } from 'preact';
import type { Kit } from '../play/kit.ts';
import type { LiveTable } from '../play/session.ts';
import { go } from '../shell/router.ts';
import { t } from '../shell/settings.ts';
import { peekCurrent } from '../storage/current.ts';
import { Button } from '../ui/button.tsx';
import { closeLabel } from '../ui/dialog.tsx';
import type { Hint } from './use-hint.ts';
import { coachWords, moveName } from './words.ts';
import './hint.css';

/** Opens the review of the game at this tab's table. Absent while it is too early for one. */
export function reviewOpener(kit: Kit, live: LiveTable | undefined): (() => void) | undefined {
  const due = live && (live.outcome || kit.table.coaching?.atBreak?.(live.view));
  if (!kit.coached || !due) return undefined;
  return () => {
    const saved = peekCurrent(kit.name);
    if (saved) go({ page: 'review', id: saved.id });
  };
}

interface CoachButtonProps {
  readonly hint: Hint;
  readonly onReview: (() => void) | undefined;
}

/** One place in the bar, as a phone has no more: a hint during play, the review after it. */
export function CoachButton({ hint, onReview }: CoachButtonProps): VNode {
  return onReview && !hint.toggle ? (
    <Button look="tool" icon="chart" label={coachWords.review} onPress={onReview} />
  ) : (
    <Button look="tool" icon="bulb" label={coachWords.hint} onPress={hint.toggle} />
  );
}

/** The hint on the cloth. It is no dialog, so the game can be played around it. */
export function HintPanel({ kit, hint }: { readonly kit: Kit; readonly hint: Hint }): VNode | null {
  const { wanted, answer, failed, toggle } = hint;
  if (!wanted) return null;
  if (!answer?.length) {
    const waiting = answer ? coachWords.noAdvice : coachWords.thinking;
    return (
      <p class="hint hint-note paper" role={failed ? 'alert' : undefined}>
        {t(failed ? coachWords.failed : waiting)}
      </p>
    );
  }
  if (kit.table.coaching?.drawsAdvice) return null;
  return (
    <section class="hint hint-list paper" aria-label={t(coachWords.hint)}>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: a long list must scroll by keyboard. */}
      <ol tabIndex={0}>
        {answer.map(({ move, verdict, reason }) => (
          <li key={kit.game.formatMove(move)}>
            <strong>{t(moveName(kit, move))}</strong> <span>{t(verdict)}</span>{' '}
            {reason && <small class="soft">{t(reason)}</small>}
          </li>
        ))}
      </ol>
      <Button look="icon" icon="close" label={closeLabel} onPress={toggle} />
    </section>
  );
}
