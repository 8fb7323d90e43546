// Who answers in the worker: the catalog's bots and coaches, but for those that can use threads.

import type { Coach } from '../../core/coach.ts';
import type { Player } from '../../core/game.ts';
import { type GameName, loadBots, loadCoach } from '../../games/catalog.ts';

const connect4 = () => import('../games/connect4/engine.ts');

export async function botOf(game: GameName, level: string): Promise<Player<unknown, unknown>> {
  const threaded = game === 'connect4' && level === 'best';
  const bot = threaded ? (await connect4()).best : (await loadBots(game))[level];
  if (!bot) throw new RangeError(`${game} has no level ${level}`);
  return bot as Player<unknown, unknown>;
}

export async function coachOf(game: GameName): Promise<Coach<unknown, unknown>> {
  const coach = game === 'connect4' ? (await connect4()).coach : await loadCoach(game);
  if (!coach) throw new RangeError(`${game} has no coach`);
  return coach as Coach<unknown, unknown>;
}
