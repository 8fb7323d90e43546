import type { VNode } from 'preact';
import type { GameName } from '../../games/catalog.ts';
import { webGames } from '../games/list.ts';
import { href } from '../shell/router.ts';
import { t } from '../shell/settings.ts';

interface LinksProps {
  readonly game: GameName;
  /** The page that is open. Without one, only the first is linked: it leads to the others. */
  readonly current?: string;
}

export function StudyLinks({ game, current }: LinksProps): VNode {
  const pages = webGames[game].pages.slice(0, current ? undefined : 1);
  return (
    <>
      {pages.map(({ name, title }) => (
        <a
          key={name}
          class={name === current ? 'button button-primary' : 'button'}
          href={href({ page: 'study', game, name })}
          aria-current={name === current ? 'page' : undefined}
        >
          {t(title)}
        </a>
      ))}
    </>
  );
}
