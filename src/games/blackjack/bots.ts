import type { Player } from '../../core/game.ts';
import { pick } from '../../core/random.ts';
import type { BlackjackMove, BlackjackView } from './rules.ts';
import { score } from './score.ts';

export type BlackjackPlayer = Player<BlackjackView, BlackjackMove>;

/** No bot walks away from the table: the number of hands, or whoever watches, ends the game. */
function seated(decide: BlackjackPlayer): BlackjackPlayer {
  return (view, prompt) => (view.phase === 'settled' ? 'again' : decide(view, prompt));
}

function standsOn(total: number): BlackjackPlayer {
  return seated(({ player }) => (score(player) < total ? 'draw' : 'stand'));
}

/** Players for the human's seat, by level. The computer's own play is part of the rules. */
export const bots = {
  random: seated((_view, { moves, random }) => pick(moves, random)),
  /** Never risks going over. */
  easy: standsOn(12),
  medium: standsOn(16),
} as const;
