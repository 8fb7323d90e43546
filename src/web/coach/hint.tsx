import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { Advice } from '../../core/coach.ts';
import type { LoadedGame } from '../games/loaded-game.ts';
import type { LiveBoard } from '../play/session.ts';
import { announce } from '../shell/announcer.tsx';
import { go, route } from '../shell/router.ts';
import { t } from '../shell/settings.ts';
import { Facts } from '../study/report.tsx';
import { Button } from '../ui/button.tsx';
import { Dialog } from '../ui/dialog.tsx';
import { useKeys } from '../ui/keyboard.ts';
import { ask, askCoach } from '../worker/client.ts';
import { type Asked, useAnswer } from '../worker/use-answer.ts';
import { coachWords, sentenceIn } from './words.ts';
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

interface HintPanelProps {
  readonly loaded: LoadedGame;
  readonly hint: Hint;
}

/** What the coach shows beside the advice, which each board draws itself. */
export function HintPanel({ loaded, hint }: HintPanelProps): VNode | undefined {
  const { wanted, answer, failed, memory } = hint;
  if (memory) return <MemoryDialog loaded={loaded} {...memory} />;
  if (!wanted || answer?.length) return undefined;
  const waiting = answer ? coachWords.noAdvice : coachWords.thinking;
  return (
    <p class="hint paper" role={failed ? 'alert' : undefined}>
      {t(failed ? coachWords.failed : waiting)}
    </p>
  );
}

interface Memory {
  readonly live: LiveBoard;
  onClose(): void;
}

function MemoryDialog({ loaded, live, onClose }: Memory & { readonly loaded: LoadedGame }): VNode {
  const { answer, failed } = useAnswer(live, ({ view, controls, names }, signal) =>
    ask((api) => api.recall(loaded.name, view, controls?.moves ?? [], names), signal),
  );
  return (
    <Dialog title={coachWords.memory} onClose={onClose}>
      <div class="memory" aria-live="polite">
        {answer ? (
          <Facts facts={answer.map(([label, value]) => [label, loaded.reword?.(value) ?? value])} />
        ) : (
          t(failed ? coachWords.failed : coachWords.thinking)
        )}
      </div>
    </Dialog>
  );
}

export const HINT_KEY = 'h';

export interface Hint extends Asked<readonly Advice<unknown>[]> {
  readonly wanted: boolean;
  /** Asks for the hint, or puts it away. Absent when there is nothing to ask. */
  readonly toggle: (() => void) | undefined;
  /** Opens the memory aid, if there is one now. */
  readonly recall: (() => void) | undefined;
  /** Given while the memory aid is open. */
  readonly memory: Memory | undefined;
}

/** A hint belongs to one position: a move, an undo or a new game cancels it. */
export function useHint(loaded: LoadedGame, live: LiveBoard | undefined): Hint {
  const [askedAt, setAskedAt] = useState<LiveBoard>();
  const [recalledAt, setRecalledAt] = useState<LiveBoard>();
  const wanted = live !== undefined && askedAt === live;
  const moves = live?.controls?.moves ?? [];
  const asked = useAnswer(wanted ? live : undefined, async ({ view }, signal) => {
    const advice = await askCoach(loaded.name, view, moves, signal);
    const sentences = advice.map((it) => sentenceIn(loaded, it));
    announce(advice.length > 0 ? coachWords.bestFirst : coachWords.noAdvice, ...sentences);
    return advice;
  });
  const coached = loaded.engine !== undefined && moves.length > 0;
  const advises = coached && (loaded.coaching?.advises?.(live?.view, moves) ?? true);
  const recalls = coached && loaded.coaching?.recalls?.(live?.view);
  const toggle = advises ? (): void => setAskedAt(wanted ? undefined : live) : undefined;
  const recall = recalls ? (): void => setRecalledAt(live) : undefined;
  const onClose = (): void => setRecalledAt(undefined);
  const memory = live && recalledAt === live ? { live, onClose } : undefined;
  useKeys({ [HINT_KEY]: toggle });
  return { ...asked, wanted, toggle, recall, memory };
}
