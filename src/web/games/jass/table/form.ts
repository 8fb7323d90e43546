import type { ComponentChildren } from 'preact';
import type { Advice } from '../../../../core/coach.ts';
import type { Seat } from '../../../../core/game.ts';
import type { Match } from '../../../../core/match.ts';
import type { Text } from '../../../../core/text.ts';
import type { GameName } from '../../../../games/catalog.ts';
import type { AnyContract } from '../../../../games/jass/contracts.ts';
import type { Keys } from '../../web-game.ts';
import type { RoundOf, TableProps, TableScene, TableView } from './scene.ts';

/** The moves of one position, as the hand and the chooser offer them. */
export interface Offer<Move = unknown> {
  readonly moves: readonly Move[];
  /** Absent in a past game. */
  readonly play: ((move: Move) => void) | undefined;
  /** The coach's ranking, best first, after a hint and in a review. */
  readonly ranking: readonly Advice<Move>[] | undefined;
  /** In a review, the move that was made. */
  readonly played: Move | undefined;
  /** Called with the move that the pointer or the focus is on. */
  point(move: Move | undefined): void;
}

/** A round's contract, with its multiplier and who chose it. In Differenzler nobody does. */
interface Call {
  readonly contract: AnyContract;
  readonly factor?: number | undefined;
  readonly chooser?: Seat | undefined;
}

/** What one form of Jass adds to the card table. Most functions draw one place on it. */
export interface Form<View extends TableView = TableView, Move = unknown> {
  /** The keys that only this form has. */
  readonly keys: Keys;
  /** What is played in the present round or a past one, once that is known. */
  callOf(round: View['round'], view: View): Call | undefined;
  /** What is asked before the first card: a contract, a row or a prediction. */
  question(view: View): Text;
  /** The buttons that answer it. */
  choices(view: View, offer: Offer<Move>): ComponentChildren;
  /** By seat, what each has answered so far. Absent where the answers are secret or do not matter. */
  answers?(view: View): readonly (Text | undefined)[] | undefined;
  /** A note under the contract that matters to the next card. It replaces the chooser's name. */
  note?(scene: TableScene<View>): Text | undefined;
  /** The score at a glance, in the right corner and beside a summary. */
  score(scene: TableScene<View>): ComponentChildren;
  /** The score in full, for a dialog. */
  scoreSheet(scene: TableScene<View>): ComponentChildren;
  /** A player's points in this round, beside the name. */
  tally?(scene: TableScene<View>, seat: Seat): ComponentChildren;
  /** What a player has just said other than the contract, as a paragraph for each speech bubble. */
  sayings?(scene: TableScene<View>, seat: Seat): ComponentChildren;
  /** What else was shown in this round, under the last trick. */
  shown?(scene: TableScene<View>): ComponentChildren;
  /** Whether the trick just taken comes with something to read. */
  needsReading?(view: View): boolean;
  /** The points of a finished round. When a deal is played again, `original` is the first time. */
  results(
    scene: TableScene<View>,
    round: RoundOf<View>,
    original?: RoundOf<View>,
  ): ComponentChildren;
  /** What stands above a seat's hand in a finished round, if not the contract that it chose. */
  dealtNote?(round: RoundOf<View>, seat: Seat): string;
  /** A match that plays a round's deal again. */
  sameDeal?(scene: TableScene<View>, round: RoundOf<View>): Match;
}

/** A form, with what the table reads from its game's description. */
export interface TableForm extends Form {
  /** The game whose coach writes the memo. A lesson has none. */
  readonly memoGame: GameName | undefined;
  /** Whether the seats opposite each other play together. */
  readonly partners: boolean;
  moveName(move: unknown): Text;
}

/** What each part of the table is drawn from. */
export interface TableParts {
  readonly form: TableForm;
  readonly scene: TableProps;
}
