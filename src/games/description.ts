// What the terminal, the web app and the server know of a game beyond its rules. It comes in two
// parts only because the first is loaded at every start.

import type { Pack } from '../cards/pack.ts';
import type { Coach, ReviewedMove } from '../core/coach.ts';
import type { Fact, Report } from '../core/figures.ts';
import type { Bots, Game, Seat } from '../core/game.ts';
import type { Match } from '../core/match.ts';
import type { SimulationSettings, Simulator } from '../core/simulation.ts';
import type { Text } from '../core/text.ts';
import type { Carryover } from './carryover.ts';

/** What is known of a game before any of it is loaded: a game's `listing.ts`. */
export interface Listing {
  readonly title: Text;
  readonly tagline: Text;
  readonly aliases?: readonly string[];
  /** The main game of which this is another form. It is offered there, and not beside it. */
  readonly formOf?: string;
  /** What a main game is called among its forms, where its title names the whole family. */
  readonly formTitle?: Text;
  /** The names of the game's bots, weakest first. */
  readonly levels: readonly string[];
  /** In words, the levels that only this game has. */
  readonly levelNames?: Readonly<Record<string, Text>>;
  /** Its bots can stand in for a person, but no opponent has anything to decide. */
  readonly noOpponent?: boolean;
  /** Nobody has: people take all the seats, and the game can play itself. */
  readonly noDecisions?: boolean;
  /** A person can have the computer move first. Otherwise people take the first seats. */
  readonly choosesStarter?: boolean;
  /** The arena plays single rounds for their points, rather than games for the win. */
  readonly ratedByRounds?: boolean;
  description(): Promise<{ readonly description: object }>;
  /** Apart from the description, so that a page can leave them to a worker. */
  bots(): Promise<{ readonly bots: object }>;
  /** With one, the game has hints and a review. */
  engine?(): Promise<{ createEngine(threads: Threads): object }>;
  simulations?(): Promise<{ readonly simulations: readonly Simulation[] }>;
  /** Functions that are too slow for a page's thread, or that a search shares among threads. */
  tasks?(): Promise<object>;
}

/** Something to do with a game other than play it. Each front end offers those that it has. */
export interface Activity {
  readonly name: string;
  /** Its heading in the game's menu. */
  readonly group: 'learn' | 'tools';
  readonly title: Text;
  readonly tagline: Text;
}

/** The rest, which a front end loads when the game is chosen: a game's `description.ts`. */
export interface Description<Options = unknown, State = unknown, Move = unknown, View = unknown> {
  readonly game: Game<Options, State, Move, View>;
  /** The rules, a paragraph each. A game that is played with either pack is worded for `pack`. */
  rules(options: Options, pack?: Pack): readonly Text[];
  /** What happened between two consecutive views. */
  narrate(before: View, after: View, names: readonly Text[], pack?: Pack): readonly Text[];
  /** How the game ended, once it has. */
  verdict(view: View, names: readonly Text[]): Text | undefined;
  /** A move in words, for hints and reviews. */
  moveName?(move: Move, pack?: Pack): Text;
  /** A coach's phrase for the pack in use. Coaches name the cards as the French pack does. */
  reword?(phrase: Text, pack?: Pack): Text;
  /** Why the seat to move may not make a move. An online table has no state to ask the rules with. */
  refusal?(view: View, move: Move): Text | undefined;
  readonly presets: readonly Preset<Options>[];
  /** The seats that play together. */
  readonly teams?: readonly (readonly Seat[])[];
  /** People then take turns at a screen, and a review leaves the computer's moves alone. */
  readonly privateHands?: boolean;
  /** Only for games without hidden cards, where taking a move back reveals nothing. */
  readonly undo?: boolean;
  readonly carryover?: Carryover<Options, View>;
  /** What its drills remember of a person, for an export. */
  readonly progress?: Mergeable;
  /**
   * A seat's results, in a match of many hands or one that it has lost before the end. By default a
   * match counts once, by its outcome.
   */
  tally?(view: View, seat: Seat): Tally | undefined;
  /** The game's own keys in `--json`. */
  summary?(view: View): object;
  readonly coaching?: Coaching<Options, State, Move, View>;
}

/** One stored text, of which two copies can be joined without a loss. */
export type Mergeable = Pick<Carryover<unknown, unknown>, 'name' | 'merge'>;

/** A way to play that is offered by name. */
export interface Preset<Options = unknown> {
  readonly label: Text;
  /** With one, the preset also has a button above the options' form. */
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

/** How hints and the review fit a game. One that has a coach gets both without this. */
export interface Coaching<Options, State, Move, View> {
  /** Whether a position is one for the coach. By default all are. */
  advises?(view: View, moves: readonly Move[]): boolean;
  /** Whether the coach has something to `recall` for the seat to move. */
  recalls?(view: View): boolean;
  /** Whether to offer the review before the end: between two rounds, say. */
  atBreak?(view: View): boolean;
  /** Where in the game a position lies, such as "Round 2, trick 5". By default, the move's number. */
  place?(view: View): Text;
  /** Lists the mistakes by what they cost, rather than in the order of play. */
  readonly costliestFirst?: boolean;
  /** What a review says of the whole game. */
  sumUp?(
    match: Match<Options, State, Move, View>,
    reviewed: readonly ReviewedMove<Move>[],
  ): Promise<{ readonly json: object; readonly facts: readonly Fact[] }>;
}

/** A game's search, as its coach and its strongest level share it. */
export interface Engine<View = unknown, Move = unknown> {
  readonly coach: Coach<View, Move>;
  /** `best` on all the threads. Without it, that level is the one among the game's bots. */
  readonly best?: Bots<View, Move>[string];
  /** Thinks ahead while a person is to move in `view`: for a few seconds, or until it is asked. */
  ponder?(view: View, signal?: AbortSignal): Promise<void>;
}

/** The threads that a front end can lend to a search. */
export interface Threads {
  /** Beside the calling one. */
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

/** Very many games, from the options to a result that any front end can lay out. */
export interface Simulation<Result extends { readonly games: number } = { games: number }> {
  readonly simulator: Simulator<unknown, unknown>;
  run(options: object, settings: SimulationSettings<Result>): Promise<Result>;
  report(result: Result): Report;
}
