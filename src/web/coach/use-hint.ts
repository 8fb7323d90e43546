import { useState } from 'preact/hooks';
import type { Advice } from '../../core/coach.ts';
import { askCoach } from '../bots/client.ts';
import type { Kit } from '../play/kit.ts';
import type { LiveTable } from '../play/session.ts';
import { announce } from '../shell/announcer.tsx';
import { useKeys } from '../ui/use-keys.ts';
import { type Asked, useAnswer } from './use-answer.ts';
import { adviceSentence, coachWords, moveName } from './words.ts';

export const HINT_KEY = 'h';

export interface Hint extends Asked<readonly Advice<unknown>[]> {
  readonly wanted: boolean;
  /** Asks for the hint, or puts it away. Absent when there is nothing to ask. */
  readonly toggle: (() => void) | undefined;
}

/** A hint belongs to one position: a move, an undo or a new game cancels it. */
export function useHint(kit: Kit, live: LiveTable | undefined): Hint {
  const [askedAt, setAskedAt] = useState<LiveTable>();
  const wanted = live !== undefined && askedAt === live;
  const moves = live?.controls?.moves ?? [];
  const asked = useAnswer(wanted ? live : undefined, async ({ view }, signal) => {
    const advice = await askCoach(kit.name, view, moves, signal);
    const sentences = advice.map((it) => adviceSentence(moveName(kit, it.move), it));
    announce(advice.length > 0 ? coachWords.bestFirst : coachWords.noAdvice, ...sentences);
    return advice;
  });
  const open =
    kit.coached && moves.length > 0 && (kit.table.coaching?.advises?.(live?.view, moves) ?? true);
  const toggle = open ? (): void => setAskedAt(wanted ? undefined : live) : undefined;
  useKeys({ [HINT_KEY]: toggle });
  return { ...asked, wanted, toggle };
}
