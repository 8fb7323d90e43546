import type { Match } from '../core/match.ts';
import type { Text } from '../core/text.ts';

/** What a front end lends a carryover: a place for one text, and a way to speak to the person. */
export interface CarryoverHost {
  /** Rewrites what is stored. The front end reports a failure, and then leaves it as it was. */
  update(change: (stored: string | undefined) => string): void;
  tell(remark: Text): void;
}

/** One match's tie to what is carried over. */
export interface Account {
  /** The match to play and save from here on. Its views show what the person has in all. */
  readonly match: Match;
  /**
   * Enters the match as it now stands; call it before the move is shown. Nothing is ever entered
   * twice, so any call makes up for those that failed, and takes in what other matches entered.
   */
  book(match: Match): void;
}

/** What a person takes from one match to the next, such as a bankroll. */
export interface Carryover<Options, View> {
  /** Names its file and its key in a browser. */
  readonly name: string;
  /** What a page says when what is stored cannot be read. */
  readonly unreadable: Text;
  /**
   * Opens a new or a resumed match, and books it. `given` are the options that the person typed.
   * A match that carries nothing over has no account.
   */
  open(match: Match, host: CarryoverHost, given?: Partial<Options>): Account | undefined;
  /** What the person should know if they leave the match here. */
  leaving(view: View): Text | undefined;
  /** What is stored, joined with a copy from another time or device. Throws an `InputError`. */
  merge(stored: string | undefined, imported: string): string;
}
