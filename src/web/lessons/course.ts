// A game's lessons, as data. The pages of this folder play them.

import type { Advice } from '../../core/coach.ts';
import type { Seat } from '../../core/game.ts';
import type { Text } from '../../core/text.ts';
import type { GameName } from '../../games/catalog.ts';
import type { Scene, WebGame } from '../games/web-game.ts';

export interface Course<Options = unknown, Move = unknown, View = unknown> {
  readonly game: GameName;
  /** What differs from the game's own table. */
  readonly table: Partial<WebGame<Options, unknown, Move, View>>;
  /** It is called at each render, so that the words follow the settings. A single lesson gets no list. */
  lessons(): readonly Lesson<Options, Move, View>[];
}

export interface Lesson<Options = unknown, Move = unknown, View = unknown> {
  /** The name in its address, and in the person's stored progress. */
  readonly name: string;
  readonly title: Text;
  /** The idea, in a sentence or two, for the list. */
  readonly summary?: Text;
  readonly exercises: readonly Exercise<Options, Move, View>[];
}

/** A match from a given position. It is not saved, and does not count. */
export type Exercise<Options = unknown, Move = unknown, View = unknown> = {
  readonly options: Partial<Options>;
  /** The moves that lead to the position, including those of chance, as a record writes them. */
  readonly moves: readonly string[];
  /** The person's seat. */
  readonly seat: Seat;
  readonly task: Text;
  /** What to remember. It is shown once the exercise is done. */
  readonly conclusion?: Text;
} & (Scripted<Move> | Coached<Options, Move, View>);

/** An exercise in which every move is fixed. */
interface Scripted<Move> {
  /** All its moves, including the person's. If there are none, the task is only read. */
  readonly script: readonly Move[];
  /** What is wrong with a legal move that is not the script's. */
  objection?(move: Move): Text;
}

/** An exercise that is played out against bots, while the coach judges the person's moves. */
interface Coached<Options, Move, View> {
  readonly script?: undefined;
  readonly level: string;
  /** What to do in the position that has been reached, where the task would be out of date. */
  instruction?(scene: Scene<Options, Move, View>): Text;
  /** Why a move is refused, given the coach's ranking. */
  objection(move: Move, advice: readonly Advice<Move>[]): Text | undefined;
  /** Whether it is done. The end of the match ends it in any case. */
  passed(scene: Scene<Options, Move, View>): boolean;
}
