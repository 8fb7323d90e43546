import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { Advice } from '../../core/coach.ts';
import { moveName } from '../../games/catalog.ts';
import type { LoadedGame } from '../games/loaded-game.ts';
import type { LiveBoard } from '../play/session.ts';
import { announce } from '../shell/announcer.tsx';
import { go, route } from '../shell/router.ts';
import { t } from '../shell/settings.ts';
import { Button } from '../ui/button.tsx';
import { closeLabel } from '../ui/dialog.tsx';
import { useKeys } from '../ui/keyboard.ts';
import { askCoach } from '../worker/client.ts';
import { type Asked, useAnswer } from '../worker/use-answer.ts';
import { adviceSentence, coachWords } from './words.ts';
import './hint.css';

/** Opens the review of the game at this tab's table. Absent while it is too early for one. */
export function reviewOpener(
  loaded: LoadedGame,
  live: LiveBoard | undefined,
): (() => void) | undefined {
  const due = live && (live.outcome || loaded.coaching?.atBreak?.(live.view));
  if (!loaded.engine || !due) return undefined;
  return () => {
    const at = route.peek();
    if (at.page === 'game' && at.id) go({ page: 'review', id: at.id });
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

/** The hint beside the cloth. It is no dialog, so the game can be played on. */
export function HintPanel({
  loaded,
  hint,
}: {
  readonly loaded: LoadedGame;
  readonly hint: Hint;
}): VNode | null {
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
  if (loaded.drawsAdvice) return null;
  return (
    <section class="hint hint-list paper" aria-label={t(coachWords.hint)}>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: a long list must scroll by keyboard. */}
      <ol tabIndex={0}>
        {answer.map(({ move, verdict, reason }) => (
          <li key={loaded.game.formatMove(move)}>
            <strong>{t(moveName(loaded, move))}</strong> <span>{t(verdict)}</span>{' '}
            {reason && <small class="soft">{t(reason)}</small>}
          </li>
        ))}
      </ol>
      <Button look="icon" icon="close" label={closeLabel} onPress={toggle} />
    </section>
  );
}

export const HINT_KEY = 'h';

export interface Hint extends Asked<readonly Advice<unknown>[]> {
  readonly wanted: boolean;
  /** Asks for the hint, or puts it away. Absent when there is nothing to ask. */
  readonly toggle: (() => void) | undefined;
}

/** A hint belongs to one position: a move, an undo or a new game cancels it. */
export function useHint(loaded: LoadedGame, live: LiveBoard | undefined): Hint {
  const [askedAt, setAskedAt] = useState<LiveBoard>();
  const wanted = live !== undefined && askedAt === live;
  const moves = live?.controls?.moves ?? [];
  const asked = useAnswer(wanted ? live : undefined, async ({ view }, signal) => {
    const advice = await askCoach(loaded.name, view, moves, signal);
    const sentences = advice.map((it) => adviceSentence(moveName(loaded, it.move), it));
    announce(advice.length > 0 ? coachWords.bestFirst : coachWords.noAdvice, ...sentences);
    return advice;
  });
  const open =
    loaded.engine !== undefined &&
    moves.length > 0 &&
    (loaded.coaching?.advises?.(live?.view, moves) ?? true);
  const toggle = open ? (): void => setAskedAt(wanted ? undefined : live) : undefined;
  useKeys({ [HINT_KEY]: toggle });
  return { ...asked, wanted, toggle };
}
