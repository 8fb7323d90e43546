import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { Advice } from '../../core/coach.ts';
import type { LoadedGame } from '../games/loaded-game.ts';
import type { LiveBoard } from '../play/session.ts';
import { announce } from '../shell/announcer.tsx';
import { go, route } from '../shell/router.ts';
import { t } from '../shell/settings.ts';
import { Button } from '../ui/button.tsx';
import { useKeys } from '../ui/keyboard.ts';
import { askCoach } from '../worker/client.ts';
import { type Asked, useAnswer } from '../worker/use-answer.ts';
import { coachWords } from './words.ts';
import './hint.css';

/** Returns a function that opens the review of the current game, unless it is too early for one. */
export function reviewOpener(
  { coach }: LoadedGame,
  live: LiveBoard | undefined,
): (() => void) | undefined {
  const due = live && coach && (live.outcome || coach.offersReview(live.view));
  if (!due) return undefined;
  return () => {
    const at = route.peek();
    if (at.page === 'game' && at.id) go({ page: 'review', id: at.id });
  };
}

interface CoachButtonProps {
  readonly hint: Hint;
  readonly onReview: (() => void) | undefined;
}

/** A phone's bar has room for one button: the hint during play, and the review afterwards. */
export function CoachButton({ hint, onReview }: CoachButtonProps): VNode {
  return onReview && !hint.toggle ? (
    <Button look="tool" icon="chart" label={coachWords.review} onPress={onReview} />
  ) : (
    <Button look="tool" icon="bulb" label={coachWords.hint} onPress={hint.toggle} />
  );
}

/** Says why there is no advice yet. The advice itself is drawn by each board. */
export function HintPanel({ hint }: { readonly hint: Hint }): VNode | undefined {
  const { wanted, answer, failed } = hint;
  if (!wanted || answer?.length) return undefined;
  const waiting = answer ? coachWords.noAdvice : coachWords.thinking;
  return (
    <p class="hint paper small" role={failed ? 'alert' : undefined}>
      {t(failed ? coachWords.failed : waiting)}
    </p>
  );
}

export const HINT_KEY = 'h';

interface Hint extends Asked<readonly Advice<unknown>[]> {
  readonly wanted: boolean;
  /** Asks for the hint, or puts it away. It is undefined when there is nothing to ask. */
  readonly toggle: (() => void) | undefined;
}

/** A hint belongs to one position: a move, an undo or a new game cancels it. */
export function useHint({ name, coach }: LoadedGame, live: LiveBoard | undefined): Hint {
  const [askedAt, setAskedAt] = useState<LiveBoard>();
  const wanted = live !== undefined && askedAt === live;
  const moves = live?.controls?.moves ?? [];
  const asked = useAnswer(wanted ? live : undefined, async ({ view }, signal) => {
    const advice = await askCoach(name, view, moves, signal);
    const sentences = coach ? advice.map(coach.sentence) : [];
    announce(advice.length > 0 ? coachWords.bestFirst : coachWords.noAdvice, ...sentences);
    return advice;
  });
  const advises = moves.length > 0 && coach?.advises(live?.view, moves);
  const toggle = advises ? (): void => setAskedAt(wanted ? undefined : live) : undefined;
  useKeys({ [HINT_KEY]: toggle });
  return { ...asked, wanted, toggle };
}
