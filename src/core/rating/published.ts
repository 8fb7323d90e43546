// What `tapis results` sends to the web app. It holds no log, path or seed.
import type { GameRecord } from '../record.ts';
import type { Text } from '../text.ts';

export const PUBLISHED_COLUMNS = ['place', 'name', 'score', 'interval', 'games', 'faults'] as const;

export type PublishedRow = Readonly<Record<(typeof PUBLISHED_COLUMNS)[number], string>>;

/** The answer to `results/standings?lang=fr`, worded in that language. */
export interface PublishedStandings {
  readonly title: string;
  /** How many players and games there are. */
  readonly size: string;
  readonly played: number;
  readonly missing: number;
  readonly headings: PublishedRow;
  /** Best first. */
  readonly rows: readonly PublishedRow[];
  readonly notes: readonly string[];
  /** Whether each player plays alone, as in Blackjack. */
  readonly isSolo: boolean;
  /** Whether every game has been played, and the first two have met. */
  readonly hasFinal: boolean;
}

/** The answer to `results/game?a=ada&b=bo&game=3`. Games count from 1, and `b` is absent if `isSolo`. */
export interface PublishedGame {
  readonly record: GameRecord;
  /** How many games these players have played. */
  readonly count: number;
}

/** The answer to a request that cannot be met. */
export interface PublishedError {
  readonly error: Text;
}
