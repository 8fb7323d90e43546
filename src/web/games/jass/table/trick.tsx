import type { VNode } from 'preact';
import { itemAt } from '../../../../core/errors.ts';
import { PlayingCard } from '../../../cards/playing-card.tsx';
import { settings, t } from '../../../shell/settings.ts';
import { words } from '../words.ts';
import { justTaken, placeOf, seatsAround, type TableProps, TRICK_SHOWN_MS } from './scene.ts';
import './trick.css';

/** The cards in the middle, each on its player's side. A full trick lingers, then is gathered. */
export function TrickOnTable(scene: TableProps): VNode {
  const { view, names, controls, played } = scene;
  // A review shows the table as the leader saw it: cleared.
  const taken = played === undefined ? justTaken(view) : undefined;
  const { leader, cards } = taken ?? view.round.trick;
  return (
    <div class="jass-trick">
      <ol
        // A list of its own for each trick, or the next would start out gathered.
        key={cards[0]}
        class={taken && controls ? 'card-gather' : 'jass-open'}
        style={{ '--wait': `${TRICK_SHOWN_MS}ms` }}
        data-place={taken && placeOf(scene, taken.winner)}
        aria-label={t(words.trick)}
      >
        {cards.map((card, turn) => {
          const seat = itemAt(seatsAround(scene, leader), turn);
          return (
            <li
              key={card}
              class="card-deal"
              data-place={placeOf(scene, seat)}
              data-won={seat === taken?.winner}
            >
              <span class="visually-hidden">{t(itemAt(names, seat))}</span>
              <PlayingCard card={card} pack={settings.value.pack} />
            </li>
          );
        })}
      </ol>
    </div>
  );
}
