// What a game supplies so that the author of a bot can be told what goes wrong most often.

import type { Pile } from '../cards/pile.ts';
import type { Advice, Coach } from '../core/coach.ts';
import type { Prompt, Seat } from '../core/game.ts';
import type { Text } from '../core/text.ts';

export interface Mistake<Move = unknown> {
  /** What the bot did, such as "left a four open". Mistakes with the same words are counted together. */
  readonly kind: Text;
  readonly played: Advice<Move>;
  readonly best: Advice<Move>;
  /** Of the mistakes of one kind, the one with the highest clarity is shown. */
  readonly clarity: number;
}

/** A position as plain data, so that a page can draw it without knowing the game. */
export interface Diagram {
  readonly caption: Text;
  /** A move is marked on the column whose number, from 0, it equals. */
  readonly board?: {
    readonly width: number;
    readonly height: number;
    /** In the order of play. Rows count from the bottom. */
    readonly discs: readonly {
      readonly column: number;
      readonly row: number;
      readonly seat: Seat;
    }[];
  };
  /** A move is marked on the card that it equals. */
  readonly piles: readonly { readonly label: Text; readonly cards: Pile }[];
}

/** A coach that is quick enough for a whole class, and that sorts mistakes into kinds. */
export interface MistakeFinder<View = unknown, Move = unknown> {
  /** Where luck decides many games, the decisions of won games are examined too. */
  readonly examines: 'losses' | 'decisions';
  /** How many of them are examined for one bot. */
  readonly limit: number;
  /** Whether it can judge a move in this position. By default it can. */
  canJudge?(view: View): boolean;
  judge(view: View, move: Move, prompt: Prompt<Move>): Promise<Mistake<Move> | undefined>;
  /** Draws the position as `seat` sees it. */
  diagram(view: View, seat: Seat, names: readonly Text[]): Diagram;
}

/** A `judge` that lets a coach decide what is a mistake, and uses its cost as its clarity. */
export function judgeBy<View, Move>(
  coach: Coach<View, Move>,
  kindOf: (view: View, played: Move, best: Move) => Text,
): MistakeFinder<View, Move>['judge'] {
  return async (view, move, prompt) => {
    const advice = await coach.advise(view, prompt);
    const [best, played] = [advice[0], advice.find((it) => it.move === move)];
    if (!best || !played || !coach.mistake(played, best)) return undefined;
    return {
      kind: kindOf(view, move, best.move),
      played,
      best,
      clarity: best.value - played.value,
    };
  };
}
