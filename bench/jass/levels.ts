import { oneOf } from '../../src/core/options.ts';
import { createEngine } from '../../src/games/jass/schieber/coach.ts';
import { bots, type JassPlayer } from '../../src/games/jass/schieber/levels.ts';
import { workerThreads } from '../../src/node/engines.ts';

export function levelNamed(typed: string, threads?: number): JassPlayer {
  const level = oneOf(Object.keys(bots) as (keyof typeof bots)[], typed, 'a level');
  return (level === 'best' && createEngine(workerThreads('jass', threads)).best) || bots[level];
}

export function percent(share: number): string {
  return `${(100 * share).toFixed(1)} %`;
}
