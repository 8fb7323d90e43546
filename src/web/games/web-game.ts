import type { ComponentType, VNode } from 'preact';
import type { Advice } from '../../core/coach.ts';
import type { Outcome, Seat, Turn } from '../../core/game.ts';
import type { Participant } from '../../core/match.ts';
import type { Text } from '../../core/text.ts';
import type { GameName, Starter, TypesOf } from '../../games/catalog.ts';
import type { Activity, Description } from '../../games/description.ts';
import type { WebCoach } from '../coach/web-coach.ts';
import type { Params } from '../shell/address.ts';
import type { Sound } from '../shell/sounds.ts';

/** One move, as a seat saw it. */
export interface Step<Move, View> {
  readonly by: Seat | 'chance';
  /** Undefined for a move of chance, which would reveal the deal, and for another seat's secret move. */
  readonly move: Move | undefined;
  readonly before: View;
  readonly after: View;
}

/**
 * All that a board may know of a match. It holds views and never the state, so one board serves a
 * live game, a game stepped through and a remote seat.
 */
export interface Scene<Options, Move, View> {
  readonly options: Options;
  readonly players: readonly Participant[];
  /** What to call each seat. */
  readonly names: readonly Text[];
  /** The seat whose view this is. The board draws it at the bottom. */
  readonly seat: Seat;
  /** Set at an online table. A watcher sees the table from `seat`, but does not play. */
  readonly online?: 'seated' | 'watching';
  readonly view: View;
  readonly turn: Turn;
  readonly outcome: Outcome | undefined;
  /** The moves so far, or online the latest ones; `steps.at(-1)` led to `view`. */
  readonly steps: readonly Step<Move, View>[];
}

/** The shared code carries a game's options, moves and views around without looking into them. */
export type AnyScene = Scene<unknown, unknown, unknown>;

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
  /** Takes back the person's last move. Absent if there is none, or the game has no undo. */
  readonly undo: (() => void) | undefined;
  /** Leaves this match for a new one, or for the game's lobby. Online, it asks for a rematch. */
  newGame(): void;
  /** Online: this person has asked for a rematch, and waits for the others. */
  readonly rematchAsked?: boolean;
}

export interface BoardProps<Options, Move, View> extends Scene<Options, Move, View> {
  /** Absent in the replay of a past game, where the board shows no buttons. */
  readonly controls: Controls<Move> | undefined;
  /** The coach's ranking of the moves from `view`, best first: after a hint, and in a review. */
  readonly advice?: readonly Advice<Move>[] | undefined;
  /** In a review, the move that was made from `view`. */
  readonly played?: Move | undefined;
  /** Opens the review. Given at the end of a live game, and at its breaks. */
  readonly onReview?: (() => void) | undefined;
}

/** What a person chooses before a match. It is remembered for the next one. */
export interface Setup<Options> {
  /** The options as they were chosen, without those that the game derives from them. */
  readonly options: Options;
  readonly level: string;
  /** How many people play at this device. */
  readonly people: number;
  /** Who gets the first seat, in a game that `choosesStarter`. */
  readonly first: Starter;
}

export interface LobbyProps<Options> {
  readonly setup: Setup<Options>;
  /** Throws an `InputError` if the game refuses the options. */
  start(options: Options): void;
  /** Reports the options as they are typed, so that "Play with friends" can use them. */
  propose(options: Options): void;
}

export type Keys = readonly (readonly [key: string, does: Text])[];

/** A game in the web app: its description, with the parts that draw it and read its input. */
export interface WebGame<Options = unknown, State = unknown, Move = unknown, View = unknown>
  extends Description<Options, State, Move, View> {
  /**
   * Fills the cloth, a CSS size container named `table`, so size it in `cqw` and `cqh`. Time its
   * animations by the variable `--motion`.
   */
  readonly Board: ComponentType<BoardProps<Options, Move, View>>;
  moveName(move: Move): Text;
  /** The hints and the review of a game that has decisions. */
  readonly coach?: WebCoach<Move, View>;
  /** The board draws all its `steps`, so an online table also fetches the earlier ones. */
  readonly drawsPast?: boolean;
  /** The view to draw while an online move waits for the server. It need only look right. */
  preview?(view: View, move: Move): View;
  /** Shown on the cloth before each match. Without one, a match starts at once. */
  readonly Lobby?: ComponentType<LobbyProps<Options>>;
  /** The keys that the board listens to, which the rules dialog lists. */
  keys(options: Options): Keys;
  /** The heading of the presets in the options' form. */
  readonly presetsLabel?: Text;
  /** The options that the form hides and resets, given those that are chosen so far. */
  hiddenOptions?(chosen: Partial<Options>): readonly string[];
  /** Replaces the form that is made from the game's fields. */
  readonly OptionsForm?: ComponentType<{
    readonly options: Options;
    readonly onChange: (options: Options) => void;
  }>;
  /**
   * How long a scene stays before a bot or chance moves on, in milliseconds at normal speed.
   * `Infinity` waits for `proceed`. A person's move never waits.
   */
  pause(scene: Scene<Options, Move, View>): number;
  /** What the board asks of the person, for screen readers. */
  prompt?(scene: Scene<Options, Move, View>): Text | undefined;
  sound(scene: Scene<Options, Move, View>): Sound | undefined;
}

/** The `WebGame` with the types of the catalog's game of that name. */
export type WebGameOf<Name extends GameName> = WebGame<
  TypesOf<Name>['options'],
  TypesOf<Name>['state'],
  TypesOf<Name>['move'],
  TypesOf<Name>['view']
>;

/** A game's `listing.tsx`, which is part of the first download. */
export interface WebListing<Name extends GameName> {
  /** A small picture of the game, for the home page. */
  Vignette(): VNode;
  load(): Promise<{ readonly webGame: WebGameOf<Name> }>;
  /** Sets of options that the menu offers as separate games, such as simple and casino Blackjack. */
  readonly variants?: readonly Variant[];
  readonly pages: readonly StudyPage[];
}

export interface Variant extends Pick<Activity, 'title' | 'tagline'> {
  /** Its options, as an address writes them. */
  readonly params: Params;
}

/** A page about a game rather than a match of it, at `#/GAME/NAME`. Each is its own download. */
export interface StudyPage extends Activity {
  /** Whether it draws its own `Page`, as a page with a board must. The others are given tabs. */
  readonly framesItself?: boolean;
  load(): Promise<{ Study(): VNode }>;
  /** For a lesson: whether the person has finished it, which the menu then shows. */
  isFinished?(): boolean;
  /**
   * For a page that stores documents of its own, under `document:GAME:NAME:ID`. The history lists,
   * exports and imports them, and links to `#/GAME/NAME/ID`.
   */
  documents?(): Promise<DocumentFormat>;
}

export interface DocumentFormat {
  /** Throws an `InputError` if the text is not a readable document of this format. */
  summarise(json: string): DocumentSummary;
  /** Whether a document is the same as another, or a later state of it. */
  includes(later: string, earlier: string): boolean;
  /** The id of the document in a file, or `undefined` if the file is of another kind. */
  idOf(file: string): string | undefined;
}

export interface DocumentSummary {
  /** When it was last saved, in milliseconds since 1970. */
  readonly updated: number;
  readonly title: Text;
  readonly detail: Text;
}
