import type { VNode } from 'preact';
import type { Paragraph } from '../../cards/ranking.ts';
import { settings, t } from '../shell/settings.ts';
import { PlayingCard } from './playing-card.tsx';
import './rankings.css';

/** Rows of cards in the chosen pack, each card above its points. */
export function Rankings({ rankings, caption }: NonNullable<Paragraph['figure']>): VNode {
  return (
    <figure class="rankings stack">
      {rankings.map(({ title, cards }) => (
        <div key={title.en}>
          <h3>{t(title)}</h3>
          <ol>
            {cards.map(({ card, points }) => (
              <li key={card} class={points === 0 ? 'soft' : undefined}>
                <PlayingCard card={card} pack={settings.value.pack} />
                {points}
              </li>
            ))}
          </ol>
        </div>
      ))}
      <figcaption>{t(caption)}</figcaption>
    </figure>
  );
}
