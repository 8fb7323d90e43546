import type { VNode } from 'preact';
import { InputError } from '../../core/errors.ts';
import { type Text, text } from '../../core/text.ts';
import { catalog, type GameName } from '../../games/catalog.ts';
import { webGames } from '../games/list.ts';
import { Page } from '../shell/page.tsx';
import { t } from '../shell/settings.ts';
import { StudyTabs } from './links.tsx';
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
      {pages.length > 1 ? <StudyTabs game={game} current={name} /> : <Heading title={page.title} />}
      <Study />
    </Page>
  );
}

function Heading({ title }: { readonly title: Text }): VNode {
  return <h2>{t(title)}</h2>;
}
