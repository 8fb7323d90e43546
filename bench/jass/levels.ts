import { existsSync } from 'node:fs';
import { resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { InputError } from '../../src/core/errors.ts';
import { oneOf } from '../../src/core/options.ts';
import { createEngine } from '../../src/games/jass/schieber/coach.ts';
import { bots, type JassPlayer } from '../../src/games/jass/schieber/levels.ts';
import { workerThreads } from '../../src/node/engines.ts';

/** `typed` is a level, or LEVEL@FOLDER for that of the build of Tapis in a folder. */
export async function levelNamed(typed: string, threads?: number): Promise<JassPlayer> {
  const [name = '', ...folder] = typed.split('@');
  const level = oneOf(Object.keys(bots) as (keyof typeof bots)[], name, 'a level');
  if (folder.length > 0) {
    const entry = resolve(folder.join('@'), 'games/jass/index.js');
    if (!existsSync(entry)) throw new InputError(`${entry} is missing: name a build's dist folder`);
    return (await import(pathToFileURL(entry).href)).bots[level];
  }
  return (level === 'best' && createEngine(workerThreads('jass', threads)).best) || bots[level];
}

/** Processor time so far, which other programs on the machine disturb less than they do the clock. */
export function cpuMilliseconds(): number {
  const { user, system } = process.cpuUsage();
  return (user + system) / 1000;
}

export function percent(share: number): string {
  return `${(100 * share).toFixed(1)} %`;
}
