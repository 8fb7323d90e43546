import type { ComponentChildren, VNode } from 'preact';
import { analysis } from '../../../games/connect4/activities.ts';
import { type Connect4State, connect4, formatColumns } from '../../../games/connect4/rules.ts';
import { href, type Route } from '../../shell/router.ts';
import { t } from '../../shell/settings.ts';
import { PlayOn } from './play-on.tsx';

export function studyRoute(
  name: 'analysis' | 'puzzles',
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
  readonly to: readonly ('analysis' | 'playOn')[];
  readonly children?: ComponentChildren;
}

/** The ways to take a position elsewhere. */
export function Links({ position, to, children }: LinksProps): VNode {
  return (
    <div class="connect4-links">
      {children}
      {to.includes('analysis') && <a href={href(analysisRoute(position))}>{t(analysis.title)}</a>}
      {to.includes('playOn') && !connect4.outcome(position) && <PlayOn position={position} />}
    </div>
  );
}
