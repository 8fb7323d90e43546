import type { ComponentChildren } from 'preact';
import { nameInPack, type Pack } from '../../../../cards/pack.ts';
import type { Advice } from '../../../../core/coach.ts';
import type { Seat } from '../../../../core/game.ts';
import type { Match } from '../../../../core/match.ts';
import type { Text } from '../../../../core/text.ts';
import { capitalised } from '../../../../core/text.ts';
import type { GameName } from '../../../../games/catalog.ts';
import { JASS_DECK } from '../../../../games/jass/contracts.ts';
import { settings } from '../../../shell/settings.ts';
import type { RoundOf, TableScene, TableView } from './scene.ts';

/** The moves of one position, as the hand and the chooser offer them. */
export interface Offer<Move = unknown> {
  readonly moves: readonly Move[];
  /** Absent in a past game. */
  readonly play: ((move: Move) => void) | undefined;
  /** The coach's, best first: after a hint, and in a review. */
  readonly ranking: readonly Advice<Move>[] | undefined;
  /** In a review, the move that was made. */
  readonly played: Move | undefined;
  /** Hears which move the pointer or the focus is on. */
  point(move: Move | undefined): void;
}

/** What one form of Jass adds to the card table. Each function draws one place on it. */
export interface Form<View extends TableView = TableView, Move = unknown> {
  readonly name: GameName;
  /** Whether the table offers the memo. A lesson's does not. */
  readonly memo: boolean;
  /** Whether the seats opposite each other play together. */
  readonly partners: boolean;
  moveName(move: Move, pack: Pack): Text;
  /** What is asked before the first card: a contract, a row or a prediction. */
  question(view: View): Text;
  /** The buttons that answer it. */
  choices(view: View, offer: Offer<Move>): ComponentChildren;
  /** By seat, what each has answered so far. Absent where the answers are secret or do not matter. */
  answers?(view: View): readonly (Text | undefined)[] | undefined;
  /** What is being played, in the left corner. */
  badge(scene: TableScene<View>): ComponentChildren;
  /** The score at a glance, in the right corner and beside a summary. */
  score(scene: TableScene<View>): ComponentChildren;
  /** The score in full, a tap away. */
  sheet(scene: TableScene<View>): ComponentChildren;
  /** Beside a player's name. */
  tally?(scene: TableScene<View>, seat: Seat): ComponentChildren;
  /** What a player has just said, a paragraph for each bubble. */
  sayings?(scene: TableScene<View>, seat: Seat): ComponentChildren;
  /** What else was shown in this round, under the last trick. */
  shown?(scene: TableScene<View>): ComponentChildren;
  /** Whether the trick just taken comes with something to read. */
  needsReading?(view: View): boolean;
  /** What a finished round brought. In practice, `original` is how it went when it counted. */
  results(
    scene: TableScene<View>,
    round: RoundOf<View>,
    original?: RoundOf<View>,
  ): ComponentChildren;
  /** What a seat chose in a finished round, above its hand. */
  chosen(view: View, round: RoundOf<View>, seat: Seat): ComponentChildren;
  verdict(scene: TableScene<View>, winners: readonly Seat[]): Text;
  /** A match of that one round again. */
  sameDeal?(scene: TableScene<View>, round: RoundOf<View>): Match;
}

/** A move as a hint says it, and as the cards on the table show it. */
export function spokenName(form: Form, move: unknown): Text {
  const { pack } = settings.value;
  const card = JASS_DECK.find((card) => card === move);
  return capitalised(card ? nameInPack(card, pack) : form.moveName(move, pack));
}
