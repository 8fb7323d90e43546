import type { Text } from '../core/text.ts';

/** Rewrites what is stored. The front end reports a failure, and then leaves it as it was. */
export type Update = (change: (stored: string | undefined) => string) => void;

/** What a person takes from one match to the next, such as a bankroll. */
export interface Carryover<Options, View> {
  /** Names its file and its key in a browser. */
  readonly name: string;
  /** What a page says when what is stored cannot be read. */
  readonly unreadable: Text;
  /** A new match's options. `given` are those that the person typed. */
  start(options: Options, update: Update, given: object): Options;
  moved(before: View, after: View, update: Update): void;
}
