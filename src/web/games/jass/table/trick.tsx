import type { VNode } from 'preact';
import { itemAt } from '../../../../core/errors.ts';
import { seatAfter } from '../../../../games/jass/tricks.ts';
import { PlayingCard } from '../../../cards/playing-card.tsx';
import { language, settings, t } from '../../../shell/settings.ts';
import { type JassProps, justTaken, placeOf, TRICK_SHOWN_MS } from '../scene.ts';
import { words } from '../words.ts';
import './trick.css';

/** The cards in the middle, each on its player's side. A full trick lingers, then is gathered. */
export function TrickOnTable({ view, seat: viewer, names, controls }: JassProps): VNode {
  const taken = justTaken(view);
  const { leader, cards } = taken ?? view.round.trick;
  return (
    <div class="jass-trick">
      <ol
        // A list of its own for each trick, or the next would start out gathered.
        key={cards[0]}
        class={taken && controls ? 'card-gather' : 'jass-open'}
        style={{ '--wait': `${TRICK_SHOWN_MS}ms` }}
        data-place={taken && placeOf(taken.winner, viewer)}
        aria-label={t(words.trick)}
      >
        {cards.map((card, turn) => {
          const seat = seatAfter(leader, turn);
          return (
            <li
              key={card}
              class="card-deal"
              data-place={placeOf(seat, viewer)}
              data-won={seat === taken?.winner}
            >
              <span class="visually-hidden">{t(itemAt(names, seat))}</span>
              <PlayingCard card={card} language={language.value} pack={settings.value.pack} />
            </li>
          );
        })}
      </ol>
    </div>
  );
}
