import { oneOf } from '../../src/core/options.ts';
import { BEST, bots, type JassPlayer } from '../../src/games/jass/bots.ts';
import { createPlayer } from '../../src/games/jass/search/player.ts';
import { jassHelpers } from '../../src/node/jass-threads.ts';

export function levelNamed(typed: string, threads?: number): JassPlayer {
  const level = oneOf(Object.keys(bots) as (keyof typeof bots)[], typed, 'a level');
  return level === 'best' ? createPlayer({ ...BEST, helpers: jassHelpers(threads) }) : bots[level];
}

export function percent(share: number): string {
  return `${(100 * share).toFixed(1)} %`;
}
