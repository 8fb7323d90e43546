// A game's lessons, as data. The pages of this folder play them.

import type { ComponentType } from 'preact';
import type { Advice } from '../../core/coach.ts';
import type { Seat } from '../../core/game.ts';
import type { Text } from '../../core/text.ts';
import type { GameName } from '../../games/catalog.ts';
import type { BoardProps, Scene } from '../games/web-game.ts';

export interface Course<Options = unknown, Move = unknown, View = unknown> {
  readonly game: GameName;
  /** Draws an exercise, if not the game's own board. */
  readonly Board?: ComponentType<BoardProps<Options, Move, View>>;
  readonly lessons: readonly Lesson<Options, Move, View>[];
}

export interface Lesson<Options = unknown, Move = unknown, View = unknown> {
  /** In its address, and in what is stored of the person's progress. */
  readonly name: string;
  readonly title: Text;
  /** The idea, in a sentence or two. */
  readonly summary: Text;
  readonly exercises: readonly Exercise<Options, Move, View>[];
}

/** A match from a given position. It is not saved, and does not count. */
export interface Exercise<Options = unknown, Move = unknown, View = unknown> {
  readonly options: Partial<Options>;
  /** The moves that lead there, chance's among them, as a record writes them. */
  readonly moves: readonly string[];
  /** The person's. Bots of this level take the other seats. */
  readonly seat: Seat;
  readonly level: string;
  /** What the page says, at each point of the match. */
  say(scene: Scene<Options, Move, View>): Text;
  /** Why a move is not let through, given the coach's ranking. Without this, all are. */
  objection?(move: Move, advice: readonly Advice<Move>[]): Text | undefined;
  /** Whether the exercise is done. The end of the match ends it in any case. */
  passed?(scene: Scene<Options, Move, View>): boolean;
}
