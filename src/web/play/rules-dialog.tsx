import type { VNode } from 'preact';
import type { Paragraph } from '../../cards/ranking.ts';
import { text } from '../../core/text.ts';
import { PlayingCard } from '../cards/playing-card.tsx';
import { HINT_KEY } from '../coach/hint.tsx';
import { coachWords } from '../coach/words.ts';
import { webGames } from '../games/list.ts';
import type { LoadedGame } from '../games/loaded-game.ts';
import { settings, t } from '../shell/settings.ts';
import { LinkButton } from '../ui/button.tsx';
import { Dialog } from '../ui/dialog.tsx';
import './rules-dialog.css';

export const rulesTitle = text('Rules', 'Règles', 'Regeln');
const keysTitle = text('Keyboard', 'Clavier', 'Tastatur');

interface RulesDialogProps {
  readonly loaded: LoadedGame;
  readonly options: unknown;
  readonly onClose: () => void;
}

export function RulesDialog({ loaded, options, onClose }: RulesDialogProps): VNode {
  const hintKey = loaded.coach ? [[HINT_KEY, coachWords.hint] as const] : [];
  const keys = [...loaded.keys(options), ...hintKey];
  const paragraphs: readonly Paragraph[] = loaded.rules(options);
  const lessons = webGames[loaded.name].pages.find(({ name }) => name === 'lessons');
  return (
    <Dialog title={rulesTitle} onClose={onClose}>
      {lessons && (
        <LinkButton
          to={{ page: 'study', game: loaded.name, name: 'lessons' }}
          label={lessons.title}
        />
      )}
      {paragraphs.map(({ figure, ...words }) =>
        figure ? <Rankings key={words.en} {...figure} /> : <p key={words.en}>{t(words)}</p>,
      )}
      <section class="keys">
        <h3>{t(keysTitle)}</h3>
        <dl class="row">
          {keys.map(([key, does]) => (
            <div key={key} class="row">
              <dt>
                <kbd>{key}</kbd>
              </dt>
              <dd>{t(does)}</dd>
            </div>
          ))}
        </dl>
      </section>
    </Dialog>
  );
}

/** Rows of cards in the chosen pack, each card above its points. */
function Rankings({ rankings, caption }: NonNullable<Paragraph['figure']>): VNode {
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
