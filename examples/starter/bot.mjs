// Your bot. README.md says how to try it and what the helpers do.
import { cardPoints, cardStrength, grid, handTotal, run } from './helpers.mjs';

/** Returns one of `moves`. `view` is what your seat can see. Use console.log to debug. */
function choose(game, view, moves) {
  if (game === 'connect4') return connect4(view, moves);
  if (game === 'blackjack') return blackjack(view, moves);
  return jass(view, moves);
}

/** The first of the moves with the highest score. */
function highest(moves, score) {
  return moves.reduce((best, move) => (score(move) > score(best) ? move : best));
}

/** Plays as near to the middle as it can. It does not look at the discs yet. */
function connect4(view, moves) {
  // cells[row][column] is EMPTY, MINE or THEIRS. To use those names, add them to the import above.
  const cells = grid(view);
  const middle = (cells[0].length + 1) / 2;
  return highest(moves, (move) => -Math.abs(Number(move) - middle));
}

/** Leads its strongest card, and otherwise plays the one with the fewest points. */
function jass(view, moves) {
  if (view.phase !== 'playing') return moves[Math.floor(moves.length / 4)];
  const { contract, trick, tricks } = view.round;
  if (trick.cards.length === 0) {
    return highest(moves, (card) => cardStrength(card, contract, tricks.length));
  }
  return highest(moves, (card) => -cardPoints(card, contract));
}

/** Draws up to 16, as a dealer does. */
function blackjack(view, moves) {
  if (!moves.includes('draw')) return moves[0];
  const cards = view.round?.hands[0].cards ?? view.player ?? [];
  return handTotal(cards, 'round' in view) < 17 ? 'draw' : 'stand';
}

run(choose);
