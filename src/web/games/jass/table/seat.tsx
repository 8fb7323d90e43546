import type { VNode } from 'preact';
import { suitOf } from '../../../../cards/card.ts';
import { itemAt } from '../../../../core/errors.ts';
import type { Seat } from '../../../../core/game.ts';
import type { Meld } from '../../../../games/jass/schieber/melds.ts';
import { declarer, type JassView } from '../../../../games/jass/schieber/state.ts';
import { tallyNames } from '../../../../games/jass/schieber/words.ts';
import { CardRow } from '../../../cards/card-row.tsx';
import { SuitSign } from '../../../cards/suit-sign.tsx';
import { settings, t } from '../../../shell/settings.ts';
import { plateName } from '../../words.ts';
import { type JassScene, justTaken, placeOf } from '../scene.ts';
import { meldRanks, words } from '../words.ts';
import { ContractName } from './contract.tsx';
import './seat.css';

interface SeatProps {
  readonly scene: JassScene;
  readonly seat: Seat;
}

/** A player's name, the backs of their cards, and what they have just said. */
export function SeatAtTable({ scene, seat }: SeatProps): VNode {
  const { view, turn } = scene;
  const place = placeOf(seat, scene.seat);
  return (
    <div class="jass-seat" data-place={place}>
      {place !== 'bottom' && (
        <div class="jass-backs" aria-hidden="true">
          <CardRow cards={Array.from({ length: itemAt(view.handSizes, seat) })} motion="deal" />
        </div>
      )}
      <p class="plate" aria-current={turn === seat}>
        <span class="plate-name">{t(plateName(scene, seat))}</span>
      </p>
      {place === 'top' && scene.online !== 'watching' && (
        <p class="jass-role soft">{t(words.partner)}</p>
      )}
      <div class="jass-said">
        <Sayings scene={scene} seat={seat} />
      </div>
    </div>
  );
}

function Sayings({ scene: { view, options, steps }, seat }: SeatProps): VNode {
  const { round } = view;
  const opening = round.tricks.length === 0;
  const announced = opening ? itemAt(round.announced, seat) : 0;
  const silent = opening && round.trick.cards.length === 0;
  // The melds stay through the second trick. That needs the viewer's card, so no speed cuts it short.
  const melds = round.tricks.length === 1 ? round.melds.filter((meld) => meld.seat === seat) : [];
  const stoeckSaid = steps.findLast(({ before }) => before.round.stoeck === undefined)?.before;
  return (
    <>
      {silent && round.pushed && round.forehand === seat && <p>{t(words.pushed)}</p>}
      {silent && round.contract && declarer(round) === seat && (
        <p>
          <ContractName contract={round.contract} options={options} />
        </p>
      )}
      {announced > 0 && <p>{`${t(words.meld)} ${announced}`}</p>}
      {melds.map((meld) => (
        <MeldSaid key={meld.cards.join()} meld={meld} />
      ))}
      {round.stoeck === seat && inSameTrick(stoeckSaid, view) && <p>{t(tallyNames.stoeck)}</p>}
    </>
  );
}

/** Whether the trick that `earlier` was about to play to is still on the table. */
function inSameTrick(earlier: JassView | undefined, now: JassView): boolean {
  return earlier?.round.tricks.length === now.round.tricks.length - (justTaken(now) ? 1 : 0);
}

function MeldSaid({ meld }: { readonly meld: Meld }): VNode {
  const { pack } = settings.value;
  return (
    <p class="jass-meld">
      {meld.kind === 'run' && <SuitSign suit={suitOf(itemAt(meld.cards, 0))} pack={pack} />}
      <span>{t(meldRanks(meld, pack))}</span>
      <span class="jass-meld-points">+{meld.points}</span>
    </p>
  );
}
