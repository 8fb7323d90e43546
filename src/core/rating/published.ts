// What `tapis results` sends to the web app. It holds no log, path or seed.
import type { GameRecord } from '../record.ts';
import type { Text } from '../text.ts';

export const COLUMNS = ['place', 'name', 'score', 'interval', 'games', 'faults'] as const;

/** One line of the standings, or their headings. */
export type Cells = Readonly<Record<(typeof COLUMNS)[number], Text>>;

/** The answer to `results/standings`. */
export interface PublishedStandings {
  readonly title: Text;
  /** How many players and games there are. */
  readonly size: Text;
  readonly played: number;
  readonly missing: number;
  readonly headings: Cells;
  /** Best first. */
  readonly rows: readonly Cells[];
  readonly notes: readonly Text[];
  /** Whether each player plays alone, as in Blackjack. */
  readonly isSolo: boolean;
  /** The names of the two best players once every game has been played, and otherwise none. */
  readonly finalists: readonly string[];
}

/** The answer to `results/game?a=ada&b=bo&game=3`. Games count from 1. A solo game has no `b`. */
export interface PublishedGame {
  readonly record: GameRecord;
  /** How many games these players have played. */
  readonly count: number;
}
