import type { VNode } from 'preact';
import type { Text } from '../../core/text.ts';
import type { GameName } from '../../games/catalog.ts';
import type { Activity } from '../../games/description.ts';
import { webGames } from '../games/list.ts';
import { TabLink } from '../shell/link.tsx';
import { href, type Params, routeParams } from '../shell/router.ts';
import { t } from '../shell/settings.ts';

interface LinkProps {
  readonly game: GameName;
  readonly page: Activity;
  /** The options that it opens with. */
  readonly params: Params;
  readonly label?: Text;
}

/** A link to one of a game's study pages, which takes some options along. */
export function StudyLink({ game, page, params, label = page.title }: LinkProps): VNode {
  return (
    <a class="button" href={href({ page: 'study', game, name: page.name, params })}>
      {t(label)}
    </a>
  );
}

/** A game's study pages, which hand their options on to each other. */
export function StudyTabs({
  game,
  current,
}: {
  readonly game: GameName;
  readonly current: string;
}): VNode {
  return (
    <nav class="study-tabs">
      {webGames[game].pages.map(({ name, title }) => (
        <TabLink
          key={name}
          class={name === current ? 'button button-primary' : 'button'}
          to={{ page: 'study', game, name, params: routeParams() }}
          aria-current={name === current ? 'page' : undefined}
        >
          {t(title)}
        </TabLink>
      ))}
    </nav>
  );
}
