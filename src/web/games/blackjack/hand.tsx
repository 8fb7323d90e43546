import type { ComponentChildren, VNode } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import type { Card } from '../../../cards/card.ts';
import type { Pile } from '../../../cards/pile.ts';
import { type Text, text } from '../../../core/text.ts';
import { isBust } from '../../../games/blackjack/casino/hand.ts';
import type { BlackjackOptions } from '../../../games/blackjack/options.ts';
import type { BlackjackMove, BlackjackView } from '../../../games/blackjack/rules.ts';
import { PlayingCard } from '../../cards/playing-card.tsx';
import { pace, t } from '../../shell/settings.ts';
import { playSound, type Sound } from '../../shell/sounds.ts';
import type { BoardProps } from '../web-game.ts';

const totalLabel = text('Total', 'Total', 'Total');

interface HandProps {
  readonly name: Text;
  readonly total: Text;
  /** In the order drawn; `undefined` lies face down. */
  readonly cards: readonly (Card | undefined)[];
  /** The hand before this one, to be swept off the table. */
  readonly swept?: Pile;
  readonly active?: boolean;
  /** Shown beside the total. */
  readonly children?: ComponentChildren;
}

export function Hand({
  name,
  total,
  cards,
  swept = [],
  active = false,
  children,
}: HandProps): VNode {
  const sweeping = cards.length === 0;
  const shown = sweeping ? swept : cards;
  const bust = isBust(cards.filter((card) => card !== undefined));
  return (
    <section class="blackjack-hand" aria-label={t(name)}>
      <div class="blackjack-label">
        <p class="plate" aria-current={active}>
          <span class="truncate">{t(name)}</span>
          <span class="visually-hidden">{t(totalLabel)}</span>
          <strong class="blackjack-total" data-bust={bust || undefined}>
            {t(total)}
          </strong>
        </p>
        {children}
      </div>
      <div class="blackjack-cards" style={{ '--count': shown.length }} aria-hidden={sweeping}>
        {shown.map((card, index) => (
          <div key={index} class={sweeping ? 'card-gather' : 'card-deal'}>
            <PlayingCard card={card} />
          </div>
        ))}
      </div>
    </section>
  );
}

const CARD_MS = 480;

/**
 * How many of `count` cards to show by now. The rules draw all the computer's cards in one move;
 * turning them one by one is only for the eye, and holds nothing up. The last one brings the
 * `finale`, which would give the result away if it sounded with the move.
 */
export function useDealt(count: number, finale: Sound): [dealt: number, turnAll: () => void] {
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
  return [delay === 0 ? count : Math.min(dealt, count), () => setDealt(count)];
}

/** What the board of either game gets. */
export interface BlackjackProps<View extends BlackjackView>
  extends BoardProps<BlackjackOptions, BlackjackMove, BlackjackView> {
  readonly view: View;
}
