import type { VNode } from 'preact';
import { type Connect4State, formatColumns } from '../../../games/connect4/rules.ts';
import { href, type Route } from '../../shell/router.ts';
import { t } from '../../shell/settings.ts';
import { titles } from './listing.tsx';

export function studyRoute(name: keyof typeof titles, ...parts: readonly string[]): Route {
  return { page: 'study', game: 'connect4', name, parts };
}

/** The analysis board's address for a position, such as `#/connect4/analysis/7x6/4453`. */
export function analysisRoute({ board: { width, height }, played }: Connect4State): Route {
  const moves = played.length > 0 ? [formatColumns(played, width)] : [];
  return studyRoute('analysis', `${width}x${height}`, ...moves);
}

interface LinksProps {
  /** The position to analyse, if there is to be such a link. */
  readonly position?: Connect4State | undefined;
  readonly puzzles?: boolean;
}

export function Links({ position, puzzles }: LinksProps): VNode {
  return (
    <p class="connect4-links">
      {position && <a href={href(analysisRoute(position))}>{t(titles.analysis)}</a>}
      {puzzles && <a href={href(studyRoute('puzzles'))}>{t(titles.puzzles)}</a>}
    </p>
  );
}
