import { useLayoutEffect, useState } from 'preact/hooks';
import { pace } from '../../shell/settings.ts';
import { playSound, type Sound } from '../../shell/sounds.ts';

const CARD_MS = 480;

/**
 * How many of `count` cards to show by now. The rules draw all the computer's cards in one move;
 * turning them one by one is only for the eye, and holds nothing up. The last one brings the
 * `finale`, which would give the result away if it sounded with the move.
 */
export function useDealt(count: number, finale: Sound): number {
  const [dealt, setDealt] = useState(count);
  const delay = CARD_MS * pace.value;
  useLayoutEffect(() => {
    if (dealt >= count) return setDealt(count);
    const turnCard = (): void => {
      setDealt(dealt + 1);
      playSound(dealt + 1 < count ? 'card' : finale);
    };
    const timer = setTimeout(turnCard, dealt === 0 ? 0 : delay);
    return () => clearTimeout(timer);
  }, [count, dealt, delay, finale]);
  return delay === 0 ? count : Math.min(dealt, count);
}
