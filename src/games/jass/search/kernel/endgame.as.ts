// The last tricks of a deal, solved by alpha-beta as if all hands lay open.

import { lowest, size } from './cards.as';
import { payoff } from './payoff.as';
import { Position } from './position.as';

/** One position for each number of cards left. */
const line = new StaticArray<Position>(36);
for (let depth = 0; depth < line.length; depth++) line[depth] = new Position();

/** The payoff under best play by all four. Uses up `position`. */
export function solve(position: Position): f64 {
  return search(position, -Infinity, Infinity);
}

function search(position: Position, alpha: f64, beta: f64): f64 {
  let cards: u64 = 0;
  while (position.live) {
    cards = position.legal();
    if (cards & (cards - 1)) break;
    position.play(lowest(cards));
  }
  if (!position.live) return payoff(position);

  const even = (position.seat & 1) === 0;
  const next = line[size(position.live) - 1];
  for (; cards && alpha < beta; cards &= cards - 1) {
    next.copy(position);
    next.play(lowest(cards));
    const value = search(next, alpha, beta);
    if (even && value > alpha) alpha = value;
    if (!even && value < beta) beta = value;
  }
  return even ? alpha : beta;
}
