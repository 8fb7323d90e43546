import { itemAt } from '../../core/errors.ts';
import { type Player, randomPlayer } from '../../core/game.ts';
import { pick } from '../../core/random.ts';
import { Lookahead } from './lookahead.ts';
import type { Connect4Move, Connect4State } from './rules.ts';

export type Connect4Player = Player<Connect4State, Connect4Move>;

/**
 * A player that wins if it can, blocks if it must, and otherwise picks among the columns whose
 * value is within `slack` of the best, so that no two games are alike.
 */
function searcher(depth: number, slack: number): Connect4Player {
  return ({ board, played }, { moves, random }) => {
    const seat = played.length % 2;
    const search = new Lookahead(board);
    for (const side of [seat, 1 - seat]) {
      const urgent = moves.filter((column) => search.wins(column, side));
      if (urgent.length > 0) return pick(urgent, random);
    }
    const values = moves.map((column) => search.value(column, seat, depth));
    const best = Math.max(...values);
    const enough = Lookahead.loses(best) ? best : best - slack;
    return pick(
      moves.filter((_, index) => itemAt(values, index) >= enough),
      random,
    );
  };
}

/** The solver loads only once one of its levels has to move. */
function solverBot(level: 'hard' | 'best'): Connect4Player {
  return async (view, prompt) => (await import('./solver-bots.ts'))[level](view, prompt);
}

/** The exercise sheet's opponent. */
const first: Connect4Player = (_view, { moves }) => itemAt(moves, 0);

/** The computer players of Puissance 4, by level. */
export const bots = {
  first,
  random: randomPlayer as Connect4Player,
  easy: searcher(2, 40),
  medium: searcher(5, 2),
  hard: solverBot('hard'),
  best: solverBot('best'),
} as const;
