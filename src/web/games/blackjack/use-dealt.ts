import { useEffect, useState } from 'preact/hooks';
import { pace } from '../../shell/settings.ts';

const CARD_MS = 480;

/**
 * How many of `count` cards to show by now. The rules draw all the computer's cards in one move;
 * turning them one by one is only for the eye, and holds nothing up.
 */
export function useDealt(count: number): number {
  const [dealt, setDealt] = useState(count);
  const delay = CARD_MS * pace.value;
  useEffect(() => {
    if (dealt >= count || delay === 0) return setDealt(count);
    const timer = setTimeout(() => setDealt(dealt + 1), dealt === 0 ? 0 : delay);
    return () => clearTimeout(timer);
  }, [count, dealt, delay]);
  return delay === 0 ? count : Math.min(dealt, count);
}
