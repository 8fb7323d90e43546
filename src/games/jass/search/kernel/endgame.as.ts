// The last tricks of a deal, solved by alpha-beta as if all hands lay open.

import { beatersOf, bit, lowest, size } from './cards.as';
import { payoff } from './payoff.as';
import { Position } from './position.as';

// By the number of cards left: the position after a card, and where best play from there ends.
const line = new StaticArray<Position>(37);
const ends = new StaticArray<Position>(37);
for (let left = 0; left < line.length; left++) {
  line[left] = new Position();
  ends[left] = new Position();
}

/** By the number of cards left, the card with which best play goes on. */
const bestCards = new StaticArray<i32>(37);
const scratch = new Position();

/** The card that the seat to move plays in the line that `solve` finds. */
export function solvedCard(position: Position): i32 {
  const cards = position.legal();
  if (!(cards & (cards - 1))) return lowest(cards);
  scratch.copy(position);
  solve(scratch);
  return bestCards[size(position.live)];
}

/** Takes `position` to the end of the round, with the best play by all four. */
export function solve(position: Position): void {
  const end = ends[size(position.live)];
  search(position, end, -Infinity, Infinity);
  position.copy(end);
}

/** Overwrites `position`. `end` is only valid if the payoff lies between `alpha` and `beta`. */
function search(position: Position, end: Position, alpha: f64, beta: f64): f64 {
  let cards: u64 = 0;
  while (position.live) {
    cards = position.legal();
    if (cards & (cards - 1)) break;
    position.play(lowest(cards));
  }
  if (!position.live) {
    end.copy(position);
    return payoff(position);
  }

  const even = (position.seat & 1) === 0;
  const next = line[size(position.live) - 1];
  const nextEnd = ends[size(position.live) - 1];
  // Taking the trick from an opponent is most often right, and trying it first saves the rest.
  const behind = position.place > 0 && ((position.topSeat ^ position.seat) & 1) === 1;
  const takers = behind ? beatersOf(position.topCard, position.way()) : 0;
  while (cards && alpha < beta) {
    const card = lowest(cards & takers ? cards & takers : cards);
    cards ^= bit(card);
    next.copy(position);
    next.play(card);
    const value = search(next, nextEnd, alpha, beta);
    if (even ? value <= alpha : value >= beta) continue;
    if (even) alpha = value;
    else beta = value;
    end.copy(nextEnd);
    bestCards[size(position.live)] = card;
  }
  return even ? alpha : beta;
}
