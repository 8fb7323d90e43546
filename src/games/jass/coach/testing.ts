// Compares the memo's chances with where the cards really were, for the tests and the benchmark.

import type { Card } from '../../../cards/card.ts';
import { parseCards } from '../../../cards/notation.ts';
import type { Coach } from '../../../core/coach.ts';
import { itemAt } from '../../../core/errors.ts';
import type { Game } from '../../../core/game.ts';
import type { Random } from '../../../core/random.ts';
import { verbatim } from '../../../core/text.ts';
import type { TableState } from '../round.ts';

/** A card that the memo placed with a seat. */
export interface Placement {
  readonly card: Card;
  /** The chance as it was written. */
  readonly percent: number;
  readonly wasThere: boolean;
}

/** Reads the memo of the seat to move as a person would, so that it measures what is on screen. */
export async function placementsAt<State extends TableState, Move, View>(
  game: Game<unknown, State, Move, View>,
  coach: Pick<Coach<View, Move>, 'recall'>,
  state: State,
  random: Random,
): Promise<Placement[]> {
  const seat = game.turn(state);
  if (typeof seat !== 'number' || !coach.recall) throw new TypeError('There is no memo to read');
  const names = state.hands.map((_, index) => verbatim(index));
  const facts = await coach.recall(
    game.view(state, seat),
    { moves: game.moves(state), random },
    names,
  );
  return state.hands.flatMap((hand, holder) => {
    const fact = facts.find(([label]) => label.en.startsWith(`${holder} probably has`));
    return [...(fact?.[1].en ?? '').matchAll(/(\S+) \((\d+) %\)/g)].map(
      ([, name = '', percent]) => {
        const card = itemAt(parseCards(name), 0);
        return { card, percent: Number(percent), wasThere: hand.includes(card) };
      },
    );
  });
}
