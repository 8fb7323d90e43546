import { existsSync } from 'node:fs';
import { resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { InputError } from '../../src/core/errors.ts';
import { oneOf } from '../../src/core/options.ts';
import * as library from '../../src/games/jass/index.ts';
import { createEngine } from '../../src/games/jass/schieber/coach.ts';
import { bots, type JassPlayer } from '../../src/games/jass/schieber/levels.ts';
import { workerThreads } from '../../src/node/engines.ts';

/** The Jass library of another build of Tapis, from its dist folder. */
export async function buildAt(folder: string): Promise<typeof library> {
  const entry = resolve(folder, 'games/jass/index.js');
  if (!existsSync(entry)) throw new InputError(`${entry} is missing: name a build's dist folder`);
  return import(pathToFileURL(entry).href);
}

/** `typed` is a level or a number of deals for `hard`'s search, and then @FOLDER for another build. */
export async function levelNamed(typed: string, threads?: number): Promise<JassPlayer> {
  const [name = '', ...folder] = typed.split('@');
  const build = folder.length > 0 ? await buildAt(folder.join('@')) : library;
  if (/^\d+$/.test(name)) return build.createPlayer({ deals: Number(name) });
  const level = oneOf(Object.keys(bots) as (keyof typeof bots)[], name, 'a level');
  if (build !== library) return build.bots[level];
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
