import type { ComponentType } from 'preact';
import type { Advice } from '../../core/coach.ts';
import type { Outcome, Seat, Turn } from '../../core/game.ts';
import type { Participant } from '../../core/match.ts';
import type { Text } from '../../core/text.ts';
import type { Coaching } from '../coach/coaching.ts';
import type { Sound } from '../shell/sounds.ts';

/** One move, as a seat saw it. */
export interface Step<Move, View> {
  readonly by: Seat | 'chance';
  /** Left out for chance, whose move would give the deal away. */
  readonly move: Move | undefined;
  readonly before: View;
  readonly after: View;
}

/**
 * All that a table may know of a match. It holds views and never the state, so one table serves a
 * live game, a game stepped through and a remote seat.
 */
export interface Scene<Options, Move, View> {
  readonly options: Options;
  readonly players: readonly Participant[];
  /** What to call each seat. */
  readonly names: readonly Text[];
  /** Whose view this is: the seat to draw at the bottom. */
  readonly seat: Seat;
  /** At an online table the other people are elsewhere, and a watcher only looks on from `seat`. */
  readonly online?: 'seated' | 'watching';
  readonly view: View;
  readonly turn: Turn;
  readonly outcome: Outcome | undefined;
  /** Every move so far; `steps.at(-1)` led to `view`. */
  readonly steps: readonly Step<Move, View>[];
}

/** What the person at a live table can do. */
export interface Controls<Move> {
  /** Empty unless a person at this device is to move. */
  readonly moves: readonly Move[];
  /** Makes one of `moves`. Does nothing once the position that it was given for has passed. */
  play(move: Move): void;
  /** The rule that forbids a move, if it is the person's turn and one does. */
  refusal(move: Move): Text | undefined;
  /** Cuts the current pause short. */
  proceed(): void;
  /** Takes back the person's last move. Absent if there is none, or the table has no undo. */
  readonly undo: (() => void) | undefined;
  /** Leaves this match for a new one, or for the table's lobby. Online, it asks for a rematch. */
  newGame(): void;
}

export interface TableProps<Options, Move, View> extends Scene<Options, Move, View> {
  /** Absent when a past game is being stepped through: the table then shows no buttons. */
  readonly controls: Controls<Move> | undefined;
  /** The coach's ranking of the moves from `view`, best first: after a hint, and in a review. */
  readonly advice?: readonly Advice<Move>[] | undefined;
  /** In a review, the move that was made from `view`. */
  readonly played?: Move | undefined;
  /** Opens the review. Given at the end of a live game, and at its breaks. */
  readonly onReview?: (() => void) | undefined;
}

export const STARTERS = ['computer', 'human'] as const;

/** What a person chooses before a match. It is remembered for the next one. */
export interface Setup<Options> {
  /** As chosen: what the game derives from other options is not filled in. */
  readonly options: Options;
  readonly level: string;
  /** How many people play at this device. */
  readonly people: number;
  /** Who gets the first seat, at a table that `asksWhoStarts`. */
  readonly first: (typeof STARTERS)[number];
}

export interface LobbyProps<Options> {
  readonly setup: Setup<Options>;
  /** Throws an `InputError` if the game refuses the options. */
  start(options: Options): void;
}

/** Options that are offered side by side, as one choice. */
export interface Preset<Options> {
  readonly label: Text;
  readonly options: Partial<Options>;
}

export interface Tally {
  readonly won: number;
  readonly drawn: number;
  readonly lost: number;
}

/** A game's place in the web app. Everything else (saving, bots, forms, history) is shared. */
export interface Table<Options = unknown, Move = unknown, View = unknown> {
  /** Fills the cloth, which is a CSS size container named `table`. */
  readonly Board: ComponentType<TableProps<Options, Move, View>>;
  /** Shown on the cloth before each match. Without one, a match starts at once. */
  readonly Lobby?: ComponentType<LobbyProps<Options>>;
  /** The rules, a paragraph each. */
  rules(options: Options): readonly Text[];
  /** The keys that the board listens to, for the rules sheet. */
  readonly keys?: readonly (readonly [key: string, does: Text])[];
  readonly presets?: { readonly label: Text; readonly choices: readonly Preset<Options>[] };
  /** Options that the form leaves out, because the lobby asks for them or nobody would. */
  readonly hiddenOptions?: readonly string[];
  readonly coaching?: Coaching<Move, View>;
  /** Options that mean nothing beside the others chosen: the form hides them and resets them. */
  idleOptions?(chosen: Partial<Options>): readonly string[];
  /** Adds to a new match's options what is kept between visits, such as a bankroll. */
  opening?(options: Options): Options;
  /** Called after each move that is played at this device, to keep that up to date. */
  moved?(before: View, after: View): void;
  /** How many people can share the device; 1 if left out. */
  readonly maxPeople?: number;
  /** Only for games without hidden cards, where taking a move back reveals nothing. */
  readonly undoable?: boolean;
  /** People take the first seats and bots the others, unless the computer is asked to start. */
  readonly asksWhoStarts?: boolean;
  /** The seats that play together, so that people at an online table can choose a partner. */
  readonly teams?: readonly (readonly Seat[])[];
  /** Why the seat to move may not make a move. An online table has no state to ask the rules with. */
  refusal?(view: View, move: Move): Text | undefined;
  /**
   * How long a scene stays before a bot or chance moves on, in milliseconds at normal speed.
   * `Infinity` waits for `proceed`. A person's move never waits.
   */
  pause(scene: Scene<Options, Move, View>): number;
  /** The last step in sentences, for screen readers. */
  narrate(scene: Scene<Options, Move, View>): readonly Text[];
  sound(scene: Scene<Options, Move, View>): Sound | undefined;
  /** The results of `scene.seat`, for a match of many hands. By default, its outcome. */
  tally?(scene: Scene<Options, Move, View>): Tally;
}
