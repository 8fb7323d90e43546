// A bot for any game of Tapis. Try it:  tapis arena connect4 starter.mjs random

/**
 * Returns one of `moves`, or a promise of one. `view` is what your seat can see, and `random(n)` a
 * whole number below n that follows --seed. Whatever you print goes to your log.
 */
export default function choose(view, { moves, random }) {
  // In Puissance 4, a module's moves are columns from 0.
  const middle = view.board && Math.floor(view.board.width / 2);
  if (moves.includes(middle)) return middle;
  const staying = moves.filter((move) => move !== 'leave');
  return staying[random(staying.length)];
}
