import type { VNode } from 'preact';
import { InputError } from '../../core/errors.ts';
import { text } from '../../core/text.ts';
import { catalog, type GameName } from '../../games/catalog.ts';
import { webGames } from '../games/list.ts';
import { Page } from '../shell/page.tsx';
import { href, insteadOfLink, type Route, replaceWith, routeParams } from '../shell/router.ts';
import { t } from '../shell/settings.ts';
import './study.css';

const noSuchPage = text(
  'There is no such page.',
  "Cette page n'existe pas.",
  'Diese Seite gibt es nicht.',
);

export async function loadStudy(game: GameName, name: string): Promise<VNode> {
  const pages = webGames[game].pages;
  const page = pages.find((it) => it.name === name);
  if (!page) throw new InputError(noSuchPage);
  const { Study } = await page.load();
  if (page.framesItself) return <Study />;
  return (
    <Page title={catalog[game].title} back={{ page: 'game', game }}>
      {pages.length > 1 ? <Tabs game={game} current={name} /> : <h2>{t(page.title)}</h2>}
      <Study />
    </Page>
  );
}

/** The links between a game's study pages, which hand their options on to each other. */
function Tabs({ game, current }: { readonly game: GameName; readonly current: string }): VNode {
  const to = (name: string): Route => ({ page: 'study', game, name, params: routeParams() });
  return (
    <nav class="study-tabs row">
      {webGames[game].pages.map(({ name, title }) => (
        <a
          key={name}
          class={name === current ? 'button button-primary' : 'button'}
          href={href(to(name))}
          // A tab adds no history entry, so Back leaves the page.
          onClick={insteadOfLink(() => replaceWith(to(name)))}
          aria-current={name === current ? 'page' : undefined}
        >
          {t(title)}
        </a>
      ))}
    </nav>
  );
}
