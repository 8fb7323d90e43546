import type { ComponentChildren, VNode } from 'preact';
import type { Card } from '../../../cards/card.ts';
import type { Pile } from '../../../cards/pile.ts';
import { type Text, text } from '../../../core/text.ts';
import { isBust } from '../../../games/blackjack/casino/hand.ts';
import { PlayingCard } from '../../cards/playing-card.tsx';
import { language, t } from '../../shell/settings.ts';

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
          <span class="plate-name">{t(name)}</span>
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
            <PlayingCard card={card} language={language.value} />
          </div>
        ))}
      </div>
    </section>
  );
}
