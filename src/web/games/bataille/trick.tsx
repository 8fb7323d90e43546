import type { VNode } from 'preact';
import { itemAt } from '../../../core/errors.ts';
import type { Seat } from '../../../core/game.ts';
import { cardCount } from '../../../games/bataille/words.ts';
import { PlayingCard } from '../../cards/playing-card.tsx';
import { t } from '../../shell/settings.ts';
import { Pile } from './pile.tsx';
import { type BatailleScene, LAYER_MS, type SeenTrick } from './scene.ts';
import '../../cards/card-row.css';
import './trick.css';

/** A row for each player: the pile, then what it laid in the last trick. The viewer's is lowest. */
export function TrickArea({ view, steps, names, seat: viewer }: BatailleScene): VNode {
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
              <span class="truncate">{t(itemAt(names, seat))}</span>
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
