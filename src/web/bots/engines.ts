// Who answers in the worker: the catalog's bots and coaches, but for those that can use threads.

import type { Coach } from '../../core/coach.ts';
import type { Player } from '../../core/game.ts';
import { type GameName, loadBots, loadCoach } from '../../games/catalog.ts';

const connect4 = () => import('../games/connect4/engine.ts');
const jass = () => import('../games/jass/engine.ts');

const THREADED: Partial<Record<GameName, () => Promise<{ best: unknown }>>> = { connect4, jass };

export async function botOf(game: GameName, level: string): Promise<Player<unknown, unknown>> {
  const threaded = level === 'best' ? THREADED[game] : undefined;
  const bot = threaded ? (await threaded()).best : (await loadBots(game))[level];
  if (!bot) throw new RangeError(`${game} has no level ${level}`);
  return bot as Player<unknown, unknown>;
}

export async function coachOf(game: GameName): Promise<Coach<unknown, unknown>> {
  const coach = game === 'connect4' ? (await connect4()).coach : await loadCoach(game);
  if (!coach) throw new RangeError(`${game} has no coach`);
  return coach as Coach<unknown, unknown>;
}
