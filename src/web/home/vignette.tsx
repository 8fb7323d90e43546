import type { VNode } from 'preact';
import type { Card } from '../../cards/card.ts';
import type { GameName } from '../../games/catalog.ts';
import type { Pack } from '../cards/pack.ts';
import { PlayingCard } from '../cards/playing-card.tsx';
import { language, settings } from '../shell/settings.ts';
import '../games/connect4/disc.css';
import './vignette.css';

/** Blue has just made four on the diagonal. */
const DISCS = ['...b.', '..br.', '.brb.', 'brrbr'].join('');

const PICTURES: Readonly<Record<GameName, () => VNode>> = {
  blackjack: () => <Fan cards={['C4', 'D7', 'S13']} />,
  jass: () => <Fan cards={['C6', 'S10', 'H1', 'H9', 'H11']} pack={settings.value.pack} />,
  connect4: () => (
    <div class="vignette-rack">
      {[...DISCS].map((disc, cell) => (
        <span key={cell} class={{ b: 'disc disc-blue', r: 'disc disc-red' }[disc]} />
      ))}
    </div>
  ),
  bataille: () => <Fan cards={[undefined, 'D12', 'C12', undefined]} />,
};

/** A glimpse of a game's table. */
export function Vignette({ game }: { readonly game: GameName }): VNode {
  const Picture = PICTURES[game];
  return (
    <div class={`vignette vignette-${game} cloth`} aria-hidden="true">
      <Picture />
    </div>
  );
}

interface FanProps {
  readonly cards: readonly (Card | undefined)[];
  readonly pack?: Pack;
}

function Fan({ cards, pack = 'french' }: FanProps): VNode {
  return (
    <>
      {cards.map((card, index) => (
        <div
          key={index}
          class="vignette-card"
          style={{ '--place': index - (cards.length - 1) / 2 }}
        >
          <PlayingCard card={card} language={language.value} pack={pack} />
        </div>
      ))}
    </>
  );
}
