import type { VNode } from 'preact';
import { itemAt } from '../../../core/errors.ts';
import type { Seat } from '../../../core/game.ts';
import type { BatailleOptions } from '../../../games/bataille/options.ts';
import type { BatailleMove, BatailleView } from '../../../games/bataille/rules.ts';
import { cardCount } from '../../../games/bataille/words.ts';
import { PlayingCard } from '../../cards/playing-card.tsx';
import { t } from '../../shell/settings.ts';
import type { BoardProps } from '../web-game.ts';
import { plateName } from '../words.ts';
import '../../cards/card-row.css';
import './trick.css';

export type BatailleProps = BoardProps<BatailleOptions, BatailleMove, BatailleView>;
type SeenTrick = NonNullable<BatailleView['lastTrick']>;

/** How long a trick and each further layer of a battle stay, in milliseconds at normal speed. */
const TRICK_MS = 650;
const LAYER_MS = 450;

/** How long a trick takes to watch: a battle is laid one layer after another. */
export function watchingTime({ lastTrick }: BatailleView): number {
  return TRICK_MS + LAYER_MS * ((lastTrick?.layers.length ?? 1) - 1);
}

/** One card is drawn for this many, which is enough to see a pile grow. */
const CARDS_PER_EDGE = 5;

/** A face-down pile, whose thickness shows roughly how many cards it has. */
export function Pile({ count }: { readonly count: number }): VNode {
  return (
    <div class="bataille-pile" aria-hidden="true">
      {Array.from({ length: Math.ceil(count / CARDS_PER_EDGE) }, (_, order) => (
        <div key={order} style={{ '--order': order }}>
          <PlayingCard />
        </div>
      ))}
    </div>
  );
}

/** A row for each player, with the pile and the cards of the last trick. The viewer's is lowest. */
export function TrickArea(props: BatailleProps): VNode {
  const { view, steps, names, seat: viewer } = props;
  const seats = names.map((_, row) => (viewer + names.length - 1 - row) % names.length);
  const flip = steps.findLastIndex(({ move }) => move === 'flip');
  const previous = steps[flip]?.before.lastTrick;
  const rowsToWinner = (row: number): number => seats.indexOf(previous?.winner ?? viewer) - row;
  return (
    <div class="bataille-arena">
      <ul style={{ '--players': seats.length }} data-crowded={seats.length > 2}>
        {seats.map((seat, row) => (
          <li key={seat} style={{ '--rows-to-winner': rowsToWinner(row) }}>
            <Pile count={itemAt(view.counts, seat)} />
            <p class="plate">
              <span class="truncate">{t(plateName(props, seat))}</span>
              <strong>{t(cardCount(itemAt(view.counts, seat)))}</strong>
            </p>
            {previous && (
              <div key={`taken ${flip}`} class="bataille-laid card-gather" aria-hidden="true">
                <Laid trick={previous} seat={seat} />
              </div>
            )}
            {view.lastTrick && (
              <div key={flip} class="bataille-laid">
                <Laid trick={view.lastTrick} seat={seat} fresh />
              </div>
            )}
          </li>
        ))}
      </ul>
    </div>
  );
}

interface LaidProps {
  readonly trick: SeenTrick;
  readonly seat: Seat;
  /** Whether the cards are still to be turned over. */
  readonly fresh?: boolean;
}

/** Every layer has a slot in every row, so the cards that met each other lie in one column. */
function Laid({ trick: { layers, winner }, seat, fresh }: LaidProps): VNode {
  const own = layers.map((layer) => layer.find((laid) => laid.seat === seat));
  const last = own.findLastIndex((laid) => laid);
  return (
    <div class="card-row">
      {own.map((laid, layer) => (
        <div
          key={layer}
          class={fresh ? 'card-flip' : undefined}
          style={{ '--wait': `${layer * LAYER_MS}ms` }}
        >
          {laid && <PlayingCard card={laid.card} />}
          {fresh && seat === winner && layer === last && (
            <strong class="bataille-gain">+{layers.flat().length}</strong>
          )}
        </div>
      ))}
    </div>
  );
}
