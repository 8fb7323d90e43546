import type { VNode } from 'preact';
import { text, verbatim } from '../../core/text.ts';
import { catalog, type GameName, MAIN_GAMES } from '../../games/catalog.ts';
import { webGames } from '../games/list.ts';
import { InProgress, MenuButton, useGameMenu } from '../menu/menu-button.tsx';
import { Page } from '../shell/page.tsx';
import { href } from '../shell/router.ts';
import { t } from '../shell/settings.ts';
import { isCached } from '../shell/update.ts';
import { deviceStore } from '../storage/local.ts';
import { LinkButton } from '../ui/button.tsx';
import { useAnswer } from '../worker/use-answer.ts';
import './home-page.css';

const words = {
  question: text('What shall we play?', 'À quoi joue-t-on ?', 'Was spielen wir?'),
  promise: text(
    'No account, no advertising. Your games stay on this device.',
    'Sans compte ni publicité. Vos parties restent sur cet appareil.',
    'Ohne Konto, ohne Werbung. Deine Partien bleiben auf diesem Gerät.',
  ),
  offline: text(
    'You can now play offline.',
    'Vous pouvez maintenant jouer hors ligne.',
    'Du kannst jetzt auch offline spielen.',
  ),
  more: text('Learn and more', 'En savoir plus', 'Lernen und mehr'),
};

export function HomePage(): VNode {
  const history = (
    <LinkButton look="link" icon="history" label={historyTitle} to={{ page: 'history' }} />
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
      <p class="home-promise small soft">
        {t(words.promise)} {isCached.value && t(words.offline)}
      </p>
    </Page>
  );
}

/** The online tables that this browser sits at. Their code is fetched only if there are any. */
function Tables(): VNode | undefined {
  const seated = deviceStore.keys().some((key) => key.startsWith('table:'));
  const { answer } = useAnswer(seated || undefined, () => import('../online/open-tables.tsx'));
  return answer && <answer.OpenTables />;
}

function Tile({ game }: { readonly game: GameName }): VNode {
  const { Vignette } = webGames[game];
  const [menu, openMenu] = useGameMenu();
  const { title, tagline } = catalog[game];
  return (
    <li class="tile paper">
      <a href={href({ page: 'game', game })}>
        <div class={`vignette vignette-${game} cloth`} aria-hidden="true">
          <Vignette />
        </div>
        <h2>{t(title)}</h2>
        <p class="soft">{t(tagline)}</p>
        <InProgress game={game} />
      </a>
      <MenuButton onPress={() => openMenu({ game })}>
        <span class="visually-hidden">{t(title)}: </span>
        {t(words.more)}
      </MenuButton>
      {menu}
    </li>
  );
}

export const historyTitle = text('History', 'Historique', 'Verlauf');
