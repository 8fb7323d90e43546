import type { Fields } from './options.ts';
import { pick, type Random } from './random.ts';
import type { Format } from './rating/format.ts';

/** A place at the table, counted from 0 in the order of play. */
export type Seat = number;

/** Who moves next. Chance takes turns like a seat; `undefined` means that the game is over. */
export type Turn = Seat | 'chance' | undefined;

/** How a game ended. */
export interface Outcome {
  /** Empty when nobody won. Partners win together. */
  readonly winners: readonly Seat[];
}

/** The rules of a game, as pure functions over plain, immutable data. */
export interface Game<Options = unknown, State = unknown, Move = unknown, View = unknown> {
  /** The game's name in records and on the command line. */
  readonly name: string;
  /** @internal Describes each option, for flags and forms. A library user's game needs none. */
  readonly fields: Fields;
  /** Checks options from any source and fills in the defaults. */
  options(input?: unknown): Options;
  seats(options: Options): number;
  start(options?: Partial<Options>): State;
  turn(state: State): Turn;
  /** The legal moves of the seat to move; none on chance's turn or after the end. */
  moves(state: State): readonly Move[];
  /** Draws chance's move. Games without luck leave it out. */
  chance?(state: State, random: Random): Move;
  /** Throws an `IllegalMoveError` that names the rule, if one forbids the move. */
  play(state: State, move: Move): State;
  /** What a seat could know; without a seat, what an onlooker could. */
  view(state: State, seat?: Seat): View;
  /** @internal Whether the next move is hidden from the other seats. By default no move is. */
  isSecret?(state: State): boolean;
  outcome(state: State): Outcome | undefined;
  formatMove(move: Move): string;
  parseMove(text: string): Move;
  /** How the arena and the tournament play and score it, if not by whole games won. */
  rating?(
    given: Partial<Options>,
  ): Format<Options, State, Move, View> | Promise<Format<Options, State, Move, View>>;
}

/** @internal Whether a seat, or an onlooker, may see the move made in `before`. Nobody sees chance's. */
export function seesMove<State>(
  game: Pick<Game<unknown, State>, 'turn' | 'isSecret'>,
  before: State,
  seat?: Seat,
): boolean {
  const mover = game.turn(before);
  return mover !== 'chance' && (mover === seat || !game.isSecret?.(before));
}

/** What a player is given along with its view. */
export interface Prompt<Move> {
  readonly moves: readonly Move[];
  readonly random: Random;
  /** Aborts when the answer is no longer wanted. */
  readonly signal?: AbortSignal | undefined;
  /** The time limit for this move, if there is one. A search then returns its best move so far. */
  readonly milliseconds?: number | undefined;
}

/** A person at a keyboard, a bot, a worker or a remote seat. */
export type Player<View, Move> = (view: View, prompt: Prompt<Move>) => Move | Promise<Move>;

/** A game's computer players by level, weakest first. */
export type Bots<View, Move> = Readonly<Record<string, Player<View, Move>>>;

/** Plays any legal move, in any game. */
export function randomPlayer<Move>(_view: unknown, { moves, random }: Prompt<Move>): Move {
  return pick(moves, random);
}
