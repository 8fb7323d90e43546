import type { ComponentChildren, VNode } from 'preact';
import { type Connect4State, connect4, formatColumns } from '../../../games/connect4/rules.ts';
import { href, type Route } from '../../shell/router.ts';
import { t } from '../../shell/settings.ts';
import { titles } from './listing.tsx';
import { PlayOn } from './play-on.tsx';

export function studyRoute(
  name: keyof typeof titles,
  ...parts: readonly string[]
): Route & { page: 'study' } {
  return { page: 'study', game: 'connect4', name, parts };
}

/** The analysis board's address for a position, such as `#/connect4/analysis/7x6/4453`. */
export function analysisRoute({
  board: { width, height },
  played,
}: Connect4State): Route & { page: 'study' } {
  const moves = played.length > 0 ? [formatColumns(played, width)] : [];
  return studyRoute('analysis', `${width}x${height}`, ...moves);
}

interface LinksProps {
  readonly position: Connect4State;
  readonly to: readonly (keyof typeof titles | 'playOn')[];
  readonly children?: ComponentChildren;
}

export function Links({ position, to, children }: LinksProps): VNode {
  return (
    <div class="connect4-links">
      {children}
      {to.map((name) => {
        if (name === 'playOn')
          return !connect4.outcome(position) && <PlayOn key={name} position={position} />;
        return (
          <a
            key={name}
            href={href(name === 'analysis' ? analysisRoute(position) : studyRoute(name))}
          >
            {t(titles[name])}
          </a>
        );
      })}
    </div>
  );
}
