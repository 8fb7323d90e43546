import { oneOf } from '../../src/core/options.ts';
import { bots, type JassPlayer } from '../../src/games/jass/bots.ts';
import { bestOn } from '../../src/terminal/games/jass/engine.ts';

export function levelNamed(typed: string, threads?: number): JassPlayer {
  const level = oneOf(Object.keys(bots) as (keyof typeof bots)[], typed, 'a level');
  return level === 'best' ? bestOn(threads) : bots[level];
}

export function percent(share: number): string {
  return `${(100 * share).toFixed(1)} %`;
}
