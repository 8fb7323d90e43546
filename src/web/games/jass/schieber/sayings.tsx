import type { VNode } from 'preact';
import { suitOf } from '../../../../cards/card.ts';
import { itemAt } from '../../../../core/errors.ts';
import type { Seat } from '../../../../core/game.ts';
import { type Meld, meldPoints } from '../../../../games/jass/schieber/melds.ts';
import type { JassView } from '../../../../games/jass/schieber/state.ts';
import { meldRanks, tallyNames } from '../../../../games/jass/schieber/words.ts';
import { labels } from '../../../../games/jass/words.ts';
import { CardRow } from '../../../cards/card-row.tsx';
import { SuitSign } from '../../../cards/suit-sign.tsx';
import { settings, t } from '../../../shell/settings.ts';
import { plateName } from '../../words.ts';
import { beforeTheLead, justTaken, type TableScene } from '../table/scene.ts';
import { words } from '../words.ts';
import './sayings.css';

export function sayings({ view, steps }: TableScene<JassView>, seat: Seat): VNode {
  const { round } = view;
  const announced = round.tricks.length === 0 ? itemAt(round.announced, seat) : 0;
  // The melds stay until the second trick is over, so there is time to read them at any speed.
  const melds = round.tricks.length === 1 ? round.melds.filter((meld) => meld.seat === seat) : [];
  const stoeckSaid = steps.findLast(({ before }) => before.round.stoeck === undefined)?.before;
  return (
    <>
      {beforeTheLead(view) && round.pushed && round.forehand === seat && <p>{t(words.pushed)}</p>}
      {announced > 0 && <p>{`${t(labels.meld)} ${announced}`}</p>}
      {melds.length > 0 && <MeldsSaid melds={melds} />}
      {round.stoeck === seat && inSameTrick(stoeckSaid, view) && <p>{t(tallyNames.stoeck)}</p>}
    </>
  );
}

/** Whether the trick that `earlier` was about to play to is still on the table. */
function inSameTrick(earlier: JassView | undefined, now: JassView): boolean {
  return earlier?.round.tricks.length === now.round.tricks.length - (justTaken(now) ? 1 : 0);
}

/** One bubble for all of a player's melds, with their sum. */
function MeldsSaid({ melds }: { readonly melds: readonly Meld[] }): VNode {
  const { pack } = settings.value;
  return (
    <p class="jass-melds">
      {melds.map((meld) => {
        const ranks = t(meldRanks(meld, pack));
        return (
          <span key={meld.cards.join()}>
            {meld.kind === 'run' && <SuitSign suit={suitOf(itemAt(meld.cards, 0))} pack={pack} />}
            {meld.kind === 'run' ? ranks.replace(/ .* /, '–') : ranks.replaceAll(' ', '')}
          </span>
        );
      })}
      <span class="jass-meld-points">+{meldPoints(melds)}</span>
    </p>
  );
}

/** The cards of the melds that scored in this round. */
export function shownMelds(scene: TableScene<JassView>): VNode {
  const { melds } = scene.view.round;
  return (
    <>
      {melds.length > 0 && <h3>{t(tallyNames.melds)}</h3>}
      {melds.map(({ seat, cards, points }) => (
        <div key={cards.join()} class="jass-shown-meld">
          <span class="truncate">{t(plateName(scene, seat))}</span>
          <CardRow cards={cards} pack={settings.value.pack} />
          <strong>{points}</strong>
        </div>
      ))}
    </>
  );
}
