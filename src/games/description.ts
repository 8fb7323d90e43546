// What the terminal, the web app and the server know about a game beyond its rules. A `Listing` is
// loaded at every start, and a `Description` only when its game is chosen.

import type { Coach } from '../core/coach.ts';
import type { Report } from '../core/figures.ts';
import type { Bots, Game, Seat } from '../core/game.ts';
import type { SimulationSettings, Simulator } from '../core/simulation.ts';
import type { Text } from '../core/text.ts';
import type { Carryover } from './carryover.ts';

/** A game's `listing.ts`: what menus need to know, and the loaders of all its other parts. */
export interface Listing<Options = unknown, State = unknown, Move = unknown, View = unknown> {
  readonly title: Text;
  readonly tagline: Text;
  readonly aliases?: readonly string[];
  /** For one form of a family of games: the family's main game, and the name of this form. */
  readonly form?: { readonly of: string; readonly title: Text };
  /**
   * What a person plays against. The `house` follows fixed rules, so a bot can only take the
   * person's place. In a game of `luck` nobody has anything to decide.
   */
  readonly opponent: 'bots' | 'house' | 'luck';
  /** The names of the game's bots, weakest first. */
  readonly levels: readonly string[];
  /** The arena plays single rounds for their points, rather than games for the win. */
  readonly ratedByRounds?: boolean;
  description(): Promise<{ readonly description: Description<Options, State, Move, View> }>;
  /** The bots load separately from the description, so that a page can leave them to a worker. */
  bots(): Promise<{ readonly bots: Bots<View, Move> }>;
  /** Every game with decisions has an engine, whose coach gives the hints and the review. */
  engine?(): Promise<{ createEngine(threads: Threads): Engine<View, Move> }>;
  simulations?(): Promise<{ readonly simulations: readonly Simulation[] }>;
  /** Functions that are too slow for a page's thread, or that a search shares among threads. */
  tasks?(): Promise<Readonly<Record<string, unknown>>>;
}

/** Something to do with a game other than play it. Each front end offers those that it has. */
export interface Activity {
  readonly name: string;
  /** Its heading in the game's menu. */
  readonly group: 'learn' | 'tools';
  readonly title: Text;
  readonly tagline: Text;
}

/** A game's `description.ts`, which a front end loads when the game is chosen. */
export interface Description<Options = unknown, State = unknown, Move = unknown, View = unknown> {
  readonly game: Game<Options, State, Move, View>;
  /** The rules, in paragraphs. */
  rules(options: Options): readonly Text[];
  /** What happened between two consecutive views. */
  narrate(before: View, after: View, names: readonly Text[]): readonly Text[];
  /** How the game ended, once it has. */
  verdict(view: View, names: readonly Text[]): Text | undefined;
  /** Why a move is illegal, judged from the view alone, since an online player has no state. */
  refusal?(view: View, move: Move): Text | undefined;
  readonly presets: readonly Preset<Options>[];
  /** The seats that play together. */
  readonly teams?: readonly (readonly Seat[])[];
  /** If hands are private, people take turns at the screen, and a review skips the computer's moves. */
  readonly privateHands?: boolean;
  readonly carryover?: Carryover<Options, View>;
  /** A person's progress in the game's drills, so that an export can include it. */
  readonly progress?: Mergeable;
  /**
   * A seat's wins and losses, if a match has many hands or can be lost before its end. By default a
   * match counts as one result, which is its outcome.
   */
  tally?(view: View, seat: Seat): Tally | undefined;
  /** The game's own keys in `--json`. */
  summary?(view: View): object;
}

/** A stored document whose copies can be merged without losing anything. */
export interface Mergeable {
  /** Its key in a store and in an export. */
  readonly name: string;
  /** Merges an imported copy into the stored one. Throws an `InputError` if it cannot be read. */
  merge(stored: string | undefined, imported: string): string;
}

/** A named set of options that the menus offer. */
export interface Preset<Options = unknown> {
  readonly label: Text;
  /** If given, the preset also has a button with this label above the options form. */
  readonly shortLabel?: Text;
  readonly options: Partial<Options>;
  /** How many people play, if not one. */
  readonly people?: number;
}

export interface Tally {
  readonly won: number;
  readonly drawn: number;
  readonly lost: number;
}

/** A game's search, which its coach and its strongest level share. */
export interface Engine<View = unknown, Move = unknown> {
  readonly coach: Coach<View, Move>;
  /** A multithreaded version of the level `best`, which replaces the one in the game's bots. */
  readonly best?: Bots<View, Move>[string];
  /** Searches ahead while a person is to move, for a few seconds or until the next question. */
  ponder?(view: View, signal?: AbortSignal): Promise<void>;
}

/** The threads that a front end lets a search use. */
export interface Threads {
  /** The number of threads, not counting the calling one. */
  readonly count: number;
  /** Starts a thread that offers the game's `tasks`. */
  start<Tasks>(): TaskThread<Tasks>;
}

export interface TaskThread<Tasks> {
  readonly remote: Tasks;
  /** Resolves if the thread could not start. Its calls then never return. */
  readonly lost?: Promise<void>;
  stop(): unknown;
}

/** Runs a simulator with a game's options, and turns its result into a report. */
export interface Simulation<Result extends { readonly games: number } = { games: number }> {
  readonly simulator: Simulator<unknown, unknown>;
  run(options: object, settings: SimulationSettings<Result>): Promise<Result>;
  report(result: Result): Report;
}
