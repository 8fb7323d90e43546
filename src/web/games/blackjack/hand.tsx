import type { VNode } from 'preact';
import type { Pile } from '../../../cards/pile.ts';
import { type Text, text } from '../../../core/text.ts';
import { LIMIT, score } from '../../../games/blackjack/score.ts';
import { PlayingCard } from '../../cards/playing-card.tsx';
import { language, t } from '../../shell/settings.ts';

const totalLabel = text('Total', 'Total', 'Total');

interface HandProps {
  readonly name: Text;
  /** In the order drawn. */
  readonly cards: Pile;
  /** The hand before this one, to be swept off the table. */
  readonly swept: Pile;
  readonly active: boolean;
}

export function Hand({ name, cards, swept, active }: HandProps): VNode {
  const total = score(cards);
  const sweeping = cards.length === 0;
  const shown = sweeping ? swept : cards;
  return (
    <section class="blackjack-hand" aria-label={t(name)}>
      <p class="plate" aria-current={active}>
        <span class="plate-name">{t(name)}</span>
        <span class="visually-hidden">{t(totalLabel)}</span>
        <strong class="blackjack-total" data-bust={total > LIMIT || undefined}>
          {total}
        </strong>
      </p>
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
