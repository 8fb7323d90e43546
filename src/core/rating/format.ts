// What a game tells the arena and the tournament, through its `rating` function.
import type { Random } from '../random.ts';
import type { Text } from '../text.ts';

/** A result that each seat has for itself, in a game without points to share out. */
export interface Measure<State = unknown> {
  /** Its key in JSON, such as `chips`. */
  readonly name: string;
  /** What its mean is called, such as "chips won per shoe". */
  readonly label: Text;
  readonly lowestWins?: boolean;
  /** By seat, at the end of a game. */
  of(state: State): readonly number[];
}

/** How a game is played and scored for a rating. Without `points` or `measure`, wins count. */
export interface Format<Options = unknown, State = unknown, Move = unknown, View = unknown> {
  readonly options: Partial<Options>;
  /** The points that the even seats and the odd seats took. */
  points?(state: State): readonly number[];
  readonly measure?: Measure<State> | undefined;
  /** For a game without luck: the first moves of each deal. The sequence never ends. */
  openings?(random: Random): AsyncIterator<readonly Move[], never>;
  /** A move that is made for the player, such as leaving the table once the shoe is over. */
  imposed?(view: View): Move | undefined;
  /** Legal moves that are not offered. */
  readonly barred?: readonly Move[];
}
