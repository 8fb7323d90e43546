import { BEST, type JassPlayer } from '../../../games/jass/bots.ts';
import { createCoach } from '../../../games/jass/coach/coach.ts';
import { createPlayer } from '../../../games/jass/search/player.ts';
import { jassHelpers } from '../../../node/jass-threads.ts';

export function bestOn(threads?: number): JassPlayer {
  return createPlayer({ ...BEST, helpers: jassHelpers(threads) });
}

export const coach = createCoach();
