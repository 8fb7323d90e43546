import type { VNode } from 'preact';
import { itemAt } from '../../../../core/errors.ts';
import type { Seat } from '../../../../core/game.ts';
import { CardRow } from '../../../cards/card-row.tsx';
import { PlayingCard } from '../../../cards/playing-card.tsx';
import { settings, t } from '../../../shell/settings.ts';
import { plateName } from '../../words.ts';
import { ContractName } from '../score/contract.tsx';
import { words } from '../words.ts';
import type { TableParts } from './form.ts';
import {
  beforeTheLead,
  isPartner,
  justTaken,
  placeOf,
  seatsAround,
  type TableProps,
  TRICK_SHOWN_MS,
} from './scene.ts';
import './ring.css';

/** The players around the trick. */
export function Ring({ form, scene }: TableParts): VNode {
  return (
    <div class="jass-ring">
      {scene.players.map((_, seat) => (
        <Player key={seat} {...{ form, scene, seat }} />
      ))}
      <Trick {...scene} />
    </div>
  );
}

/** A player's name, the backs of their cards, and what they have just said. */
function Player({ form, scene, seat }: TableParts & { readonly seat: Seat }): VNode {
  const { view, turn } = scene;
  const place = placeOf(scene, seat);
  const tally = form.tally?.(scene, seat);
  const call = beforeTheLead(view) ? form.callOf(view.round, view) : undefined;
  return (
    <div class="jass-seat stack" data-place={place}>
      {place !== 'bottom' && (
        <div class="jass-backs" aria-hidden="true">
          <CardRow cards={Array.from({ length: itemAt(view.handSizes, seat) })} motion="deal" />
        </div>
      )}
      <p class="plate" aria-current={turn === seat}>
        <span class="truncate">{t(plateName(scene, seat))}</span>
      </p>
      {isPartner(form, scene, seat) && <p class="jass-role soft">{t(words.partner)}</p>}
      {tally && <p class="jass-tally">{tally}</p>}
      <div class="jass-said">
        {form.sayings?.(scene, seat)}
        {seat === call?.chooser && (
          <p>
            <ContractName {...call} />
          </p>
        )}
      </div>
    </div>
  );
}

/** The cards in the middle, each on its player's side. A full trick stays a moment, then is gathered. */
function Trick(scene: TableProps): VNode {
  const { view, names, controls, played } = scene;
  // A review shows the table as the leader saw it, without the previous trick.
  const taken = played === undefined ? justTaken(view) : undefined;
  const { leader, cards } = taken ?? view.round.trick;
  return (
    <div class="jass-trick">
      <ol
        // Each trick needs a new list, or it would inherit the end of the last one's animation.
        key={cards[0]}
        class={taken && controls ? 'card-gather' : ''}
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
