// What a round's cards are worth, in every form of Jass.

import type { Pile } from '../../cards/pile.ts';
import { type Text, text } from '../../core/text.ts';
import { type AnyContract, handPoints, JASS_DECK, valuesOf } from './contracts.ts';
import type { ByTeam, Team } from './tricks.ts';

const LAST_TRICK_POINTS = 5;
/** The cards and the last trick, under any contract. */
export const ROUND_POINTS = 157;
export const MATCH_POINTS = 100;

/** What a team took: its card points, or all the tricks, which is called a match. */
export type Taken = number | 'match';

/** What one team counted in its tricks at a real table. The other team has the rest. */
export interface CountedCards {
  readonly team: Team;
  readonly taken: Taken;
}

/** What the round's `number`th trick is worth, counted from 1. */
export function trickPoints(cards: Pile, number: number, contract: AnyContract): number {
  const last = number * cards.length === JASS_DECK.length;
  return handPoints(cards, valuesOf(contract)) + (last ? LAST_TRICK_POINTS : 0);
}

/** Both teams' card points, from what one of them took. */
export function splitPoints({ team, taken }: CountedCards): ByTeam<number> {
  const own = taken === 'match' ? ROUND_POINTS : taken;
  return team === 0 ? [own, ROUND_POINTS - own] : [ROUND_POINTS - own, own];
}

/** The team with the higher total, unless they are level. */
export function leadingTeam([first, second]: ByTeam<number>): Team | undefined {
  if (first === second) return undefined;
  return first > second ? 0 : 1;
}

/** Why nobody can have taken so many card points in a round, if that is so. */
export function whyNotTaken(points: Taken): Text | undefined {
  if (points === 'match') return undefined;
  if (!Number.isInteger(points) || points < 0 || points > ROUND_POINTS) {
    return text(
      `a round has 0 to ${ROUND_POINTS} points, not ${points}`,
      `une donne compte de 0 à ${ROUND_POINTS} points, et non ${points}`,
      `eine Runde hat 0 bis ${ROUND_POINTS} Punkte, nicht ${points}`,
    );
  }
  if (points !== 1 && points !== ROUND_POINTS - 1) return undefined;
  return text(
    `${points} is impossible: no card is worth a single point`,
    `${points} est impossible : aucune carte ne vaut un seul point`,
    `${points} ist unmöglich: keine Karte zählt nur einen Punkt`,
  );
}
