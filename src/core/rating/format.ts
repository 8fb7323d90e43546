// What a game adds to the arena and the tournament. It is on the `Game`, since that is all that the
// library is given.
import type { Random } from '../random.ts';
import type { Text } from '../text.ts';

/** A result that each seat has for itself, in a game that has no stake to share out. */
export interface Measure<State = unknown> {
  /** Its key in JSON, such as `chips`. */
  readonly name: string;
  /** What its mean is, such as "chips won a shoe". */
  readonly label: Text;
  readonly lowestWins?: boolean;
  /** By seat, at the end of a game. */
  of(state: State): readonly number[];
}

/** How a game is played and scored for a rating. Without `points` or `measure`, wins count. */
export interface Format<Options = unknown, State = unknown, Move = unknown, View = unknown> {
  readonly options: Partial<Options>;
  /** What the even seats and the odd seats took. */
  points?(state: State): readonly number[];
  readonly measure?: Measure<State> | undefined;
  /** For a game without luck: the first moves of each deal. The sequence never ends. */
  openings?(random: Random): AsyncIterator<readonly Move[], never>;
  /** A move that is made for the player, such as leaving the table once the shoe is over. */
  imposed?(view: View): Move | undefined;
  /** Legal moves that are not offered. */
  readonly barred?: readonly Move[];
}
