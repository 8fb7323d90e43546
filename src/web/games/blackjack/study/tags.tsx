import type { VNode } from 'preact';
import { deck, rankOf, suitOf } from '../../../../cards/card.ts';
import type { System } from '../../../../games/blackjack/counting/systems.ts';
import { signed, valuesByTag } from '../../../../games/blackjack/counting/words.ts';
import { points } from '../../../../games/blackjack/score.ts';
import { PlayingCard } from '../../../cards/playing-card.tsx';
import { t } from '../../../shell/settings.ts';
import './tags.css';

const ONE_SUIT = deck()
  .filter((card) => suitOf(card) === 'spades')
  .toSorted((a, b) => rankOf(a) - rankOf(b));

/** The cards of one suit, in a group for each tag. */
export function Tags({ system }: { readonly system: System }): VNode {
  return (
    <dl class="count-tags row">
      {valuesByTag(system).map(({ tag, values }) => (
        <div key={tag} class="row">
          <dt>{t(signed(tag))}</dt>
          <dd>
            {values
              .flatMap((value) => ONE_SUIT.filter((card) => points(card) === value))
              .map((card) => (
                <PlayingCard key={card} card={card} />
              ))}
          </dd>
        </div>
      ))}
    </dl>
  );
}
