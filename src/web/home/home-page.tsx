import type { VNode } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import { text, verbatim } from '../../core/text.ts';
import { catalog, formsOf, type GameName, MAIN_GAMES } from '../../games/catalog.ts';
import { webGames } from '../games/list.ts';
import { Page } from '../shell/page.tsx';
import { href } from '../shell/router.ts';
import { t } from '../shell/settings.ts';
import { gameInProgress, ifReadable } from '../storage/current.ts';
import { deviceStore } from '../storage/local.ts';
import { Icon } from '../ui/icon.tsx';
import './home-page.css';

const words = {
  question: text('What shall we play?', 'À quoi joue-t-on ?', 'Was spielen wir?'),
  promise: text(
    'No account, no advertising. Your games stay on this device.',
    'Sans compte ni publicité. Vos parties restent sur cet appareil.',
    'Ohne Konto, ohne Werbung. Deine Partien bleiben auf diesem Gerät.',
  ),
  inProgress: text('Continue', 'Reprendre', 'Weiterspielen'),
};

export function HomePage(): VNode {
  const history = (
    <a class="button button-tool" href={href({ page: 'history' })} title={t(historyTitle)}>
      <Icon name="history" />
      <span class="button-label">{t(historyTitle)}</span>
    </a>
  );
  return (
    <Page title={verbatim('Tapis')} tools={history}>
      <p class="home-question">{t(words.question)}</p>
      <Tables />
      <ul class="tiles">
        {MAIN_GAMES.map((game) => (
          <Tile key={game} game={game} />
        ))}
      </ul>
      <ul class="home-more">
        {MAIN_GAMES.map((game) => (
          <MoreLinks key={game} game={game} />
        ))}
      </ul>
      <p class="home-promise soft">{t(words.promise)}</p>
    </Page>
  );
}

/** The online tables that this browser sits at. Their code is fetched only if there are any. */
function Tables(): VNode | undefined {
  const [list, setList] = useState<VNode>();
  useLayoutEffect(() => {
    if (!deviceStore.keys().some((key) => key.startsWith('table:'))) return;
    import('../online/open-tables.tsx').then(
      ({ OpenTables }) => setList(<OpenTables />),
      reportError,
    );
  }, []);
  return list;
}

function Tile({ game }: { readonly game: GameName }): VNode {
  const { Vignette } = webGames[game];
  return (
    <li>
      <a class="tile paper" href={href({ page: 'game', game })}>
        <div class={`vignette vignette-${game} cloth`} aria-hidden="true">
          <Vignette />
        </div>
        <h2>{t(catalog[game].title)}</h2>
        <p class="soft">{t(catalog[game].tagline)}</p>
        {ifReadable(() => gameInProgress(game)) && (
          <span class="tile-badge">{t(words.inProgress)}</span>
        )}
      </a>
    </li>
  );
}

/** A game's other forms, and the pages about it. */
function MoreLinks({ game }: { readonly game: GameName }): VNode | undefined {
  const forms = formsOf(game).slice(1);
  const { pages } = webGames[game];
  if (forms.length + pages.length === 0) return undefined;
  return (
    <li>
      <span class="soft">{t(catalog[game].title)}</span>
      {forms.map((form) => (
        <a key={form} href={href({ page: 'game', game: form })}>
          {t(catalog[form].title)}
        </a>
      ))}
      {pages.map(({ name, title }) => (
        <a key={name} href={href({ page: 'study', game, name })}>
          {t(title)}
        </a>
      ))}
    </li>
  );
}

export const historyTitle = text('History', 'Historique', 'Verlauf');
