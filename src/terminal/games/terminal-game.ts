import type { Advice } from '../../core/coach.ts';
import type { Seat } from '../../core/game.ts';
import type { Match, Participant } from '../../core/match.ts';
import type { Channel } from '../../core/rating/supervisor.ts';
import type { Language, Text } from '../../core/text.ts';
import type { DescribedGame, GameName, TypesOf } from '../../games/catalog.ts';
import type { Description } from '../../games/description.ts';
import type { MistakeFinder } from '../../games/mistake-finder.ts';
import type { Canvas } from '../screen/canvas.ts';

/** What a dialogue or a screen is given: a seat's view, and never the state. */
export interface TerminalScene<View> {
  readonly view: View;
  /** The seat whose view it is, or `undefined` for an onlooker. */
  readonly seat: Seat | undefined;
  readonly players: readonly Participant[];
  readonly names: readonly Text[];
  readonly language: Language;
}

/** A game line by line: for `--plain`, pipes and screen readers. */
export interface Dialogue<View, Move> {
  /** The lines to print after a move. By default they are the game's narration. */
  report?(before: View, scene: TerminalScene<View>): readonly string[] | undefined;
  /** Where a resumed game stands, if `situation` does not say it. */
  recap?(scene: TerminalScene<View>): readonly string[];
  /** Printed once, before the prompt. */
  situation?(scene: TerminalScene<View>, moves: readonly Move[]): readonly string[];
  /** Repeated until the answer is a legal move. */
  prompt(scene: TerminalScene<View>): string;
  /** Parses an answer. To ask again, return `undefined`, or throw an `InputError` that says why. */
  read(answer: string, scene: TerminalScene<View>): Move | undefined;
}

/** A move to choose with the arrows or with its own key. Choosing an illegal one shows the reason. */
export interface Choice<Move> {
  readonly move: Move;
  readonly key?: string | undefined;
}

/** What a screen needs to draw the table once. */
export interface Frame<View, Move> extends TerminalScene<View> {
  /** Empty unless the person is to move. */
  readonly moves: readonly Move[];
  /** The choice under the cursor, while the person is to move. */
  readonly selected: Move | undefined;
  /** The coach's ranking, once the person has asked for a hint. */
  readonly advice: readonly Advice<Move>[] | undefined;
  /** How often the hint's key has been pressed since the hint came or the cursor moved. */
  readonly hintStep: number;
  readonly colour: boolean;
}

/** A key, and what it does, for the bottom line. */
export type KeyHelp = readonly [key: string, action: Text];

/** A game on the full screen. */
export interface Screen<View, Move> {
  /** Draws the table, on 80 columns by 17 rows. */
  draw(canvas: Canvas, frame: Frame<View, Move>): void;
  /** In a game of luck, the `a` key repeats the first choice until it is pressed again. */
  choices(view: View, moves: readonly Move[]): readonly Choice<Move>[];
  keys(view: View): readonly KeyHelp[];
  /** How long to show a move, in milliseconds; `Infinity` waits for a key. */
  pause(before: View, after: View): number;
  /** Where the cursor starts. Without this there is no cursor, only the choices' keys. */
  cursor?(view: View, moves: readonly Move[]): Move | undefined;
  /** Moves the cursor for the last of the `keys` pressed this turn, in place of the usual step. */
  point?(keys: readonly string[], selected: Move, view: View): Move | undefined;
}

/** An action other than a move. A person presses its key, or types its label in a dialogue. */
export interface Extra {
  readonly key: string;
  readonly label: Text;
  /** Returns paragraphs to read, or a practice match, which is not saved. */
  open(signal?: AbortSignal): Promise<{ overlay: readonly string[] } | { practice: Match }>;
}

/** A user's bot at a URL, which speaks a protocol that belongs to the game. */
export interface RemoteBot<View = unknown, Move = unknown> extends Channel<View, Move> {
  /** The options that it plays by, where they differ from the game's defaults. */
  readonly options: object;
  /** Throws an `InputError` if the bot does not answer. */
  greet(): Promise<void>;
}

/** What `tapis review` was asked for. */
export interface ReviewRequest<State = unknown, Move = unknown, View = unknown> {
  readonly match: Match<unknown, State, Move, View>;
  /** The seats whose moves are judged. */
  readonly seats: readonly Seat[];
  readonly seed: number | undefined;
  readonly json: boolean;
  readonly plain: boolean;
  readonly language: Language;
}

/** A game's hints and its review. It composes them from the parts in `terminal/coach`. */
export interface TerminalCoach<State = unknown, Move = unknown, View = unknown> {
  /** One piece of advice in words, such as "column 4: wins in 7". */
  line(advice: Advice<Move>): Text;
  /** Lays a hint out in the few lines under the table. `selected` is under the cursor. */
  hint(ranking: readonly Advice<Move>[], language: Language, selected: Move | undefined): string[];
  /** What the seat to move can ask for besides a hint. */
  aids(match: Match<unknown, State, Move, View>, scene: TerminalScene<View>): readonly Extra[];
  /** Prints the review. */
  review(request: ReviewRequest<State, Move, View>): Promise<void>;
  /** For the feedback on a bot. `name` says which form of the game is played. */
  mistakeFinder(name: GameName): Promise<MistakeFinder<View, Move>>;
}

/** How a new game was started. */
export interface Launch {
  /** The command's options, as they were typed. */
  readonly given: Readonly<Record<string, unknown>>;
  /** Whether the game is played line by line, where it can ask questions. */
  readonly inDialogue: boolean;
  readonly language: Language;
}

/** A game in the terminal: its description, with the parts that draw it and read its input. */
export interface TerminalGame<Options = unknown, State = unknown, Move = unknown, View = unknown>
  extends Description<Options, State, Move, View> {
  readonly dialogue: Dialogue<View, Move>;
  readonly screen: Screen<View, Move>;
  /** The hints and the review of a game that has decisions. */
  readonly coach?: TerminalCoach<State, Move, View>;
  /** The hidden cards, one line for each seat, for the replay of a finished game. */
  reveal?(state: State, names: readonly Text[], language: Language): readonly string[];
  /** The position as text, for the end of a replay and the report on a bot. */
  picture?(view: View): readonly string[];
  /** What a person can ask for between two rounds, and in a dialogue also on their turn. */
  extras?(match: Match<unknown, State, Move, View>, language: Language): readonly Extra[];
  /** Adjusts a new match before play: its seating, names or position. Throws an `InputError`. */
  prepare?(
    match: Match<Options, State, Move, View>,
    launch: Launch,
  ): Promise<Match<Options, State, Move, View>>;
  remote?(url: string, seconds: number): Promise<RemoteBot<View, Move>>;
}

/** The `TerminalGame` with the types of the catalog's game of that name. */
export type TerminalGameOf<Name extends GameName> = TerminalGame<
  TypesOf<Name>['options'],
  TypesOf<Name>['state'],
  TypesOf<Name>['move'],
  TypesOf<Name>['view']
>;

export type LoadedGame = DescribedGame & TerminalGame;
