// Reads what was typed in a level's place: a level, a file, a folder, a zip, `exec:…` or a URL.
import { existsSync, statSync } from 'node:fs';
import { basename, join, parse, resolve } from 'node:path';
import { InputError, itemAt } from '../../core/errors.ts';
import { fold } from '../../core/text.ts';
import { fileError } from '../files.ts';
import {
  classItems,
  isSharedCode,
  mayBeBot,
  type Submission,
  submissionAt,
  submissionsAmong,
} from './submission.ts';
import type { CommandLine } from './tools.ts';
import { words } from './words.ts';

/** A player as it was named, before it is built and tried. */
export type Contestant = {
  /** In the results. */
  readonly name: string;
  /** Whether the name was typed, rather than made from the source. */
  readonly named?: boolean;
  /** Whether it was found in a class, rather than typed itself. */
  readonly found?: boolean;
  /** As typed, without the name. */
  readonly source: string;
} & (
  | { readonly kind: 'level' }
  | { readonly kind: 'url' }
  | { readonly kind: 'command'; readonly command: CommandLine }
  | ({ readonly kind: 'submission' } & Submission)
);

/** No shell reads the command: spaces separate its words, except within quotes. */
function splitCommand(source: string): CommandLine {
  const line = source.slice('exec:'.length);
  const word = /(?:"[^"]*"|'[^']*'|[^\s"'])+/g;
  const unquoted = (it: string): string => it.replace(/"([^"]*)"|'([^']*)'/g, '$1$2');
  const [program, ...args] = (line.match(word) ?? []).map(unquoted);
  if (!program || line.replace(word, '').trim()) throw new InputError(words.badCommand(source));
  return [program, ...args];
}

const isCommand = (source: string): boolean => /^exec:/i.test(source);
const isUrl = (source: string): boolean => /^[a-z]+:\/\/|^[\w.-]+:\d/i.test(source);

/** A name may hold `=` itself, so it ends at the first one that a player follows. */
function splitName(typed: string, levels: readonly string[]): [name: string, source: string] {
  const isPlayer = (it: string): boolean =>
    levels.includes(fold(it)) || isCommand(it) || isUrl(it) || existsSync(it);
  const splits = [...typed.matchAll(/=/g)].map(({ index }): [string, string] => [
    typed.slice(0, index).trim(),
    typed.slice(index + 1).trim(),
  ]);
  const whole: [string, string] = ['', typed.trim()];
  return [whole, ...splits].find(([, source]) => isPlayer(source)) ?? splits[0] ?? whole;
}

function contestantOf(source: string, levels: readonly string[]): Contestant {
  if (isUrl(source)) return { name: source, source, kind: 'url' };
  if (isCommand(source)) {
    const command = splitCommand(source);
    const file = command.findLast((word) => /^[^-\s]\S*\.[a-z]+$/i.test(word) || existsSync(word));
    return { name: parse(file ?? command[0]).name || source, source, kind: 'command', command };
  }
  const isPath = !levels.includes(fold(source)) && (/[./\\]/.test(source) || existsSync(source));
  if (!isPath) return { name: fold(source), source, kind: 'level' };
  try {
    statSync(source);
    return { ...submissionAt(source), source, kind: 'submission' };
  } catch (error) {
    throw fileError(source, error);
  }
}

/** One player. What is nothing else is taken for a level, and checked as one later. */
export function readContestant(typed: string, levels: readonly string[]): Contestant {
  const [name, source] = splitName(typed, levels);
  const contestant = contestantOf(source, levels);
  return name ? { ...contestant, name, named: true } : contestant;
}

/** Everything that was typed for a tournament. */
export interface Lineup {
  readonly contestants: readonly Contestant[];
  /** The folders, zips and files that were named. */
  readonly paths: readonly string[];
  /** The items of a class that are code for the others. */
  readonly sharedCode: readonly string[];
}

/** A folder or a zip is a class, unless it was given a name. `results` may lie in that folder. */
export function readLineup(
  typed: readonly string[],
  levels: readonly string[],
  results?: string,
): Lineup {
  const sharedCode: string[] = [];
  const given = typed.map((it) => readContestant(it, levels));
  const contestants = given.flatMap((contestant): Contestant[] => {
    const { kind, source } = contestant;
    try {
      const items = kind === 'submission' && !contestant.named && classItems(source);
      if (!items) return [contestant];
      sharedCode.push(...items.filter(isSharedCode).map((it) => basename(it)));
      const own = items.filter((it) => !isSharedCode(it) && resolve(it) !== resolve(results ?? ''));
      if (!own.some(mayBeBot)) throw new InputError(words.emptyClass);
      return submissionsAmong(own).map((submission) => ({
        ...submission,
        kind: 'submission',
        source: join(source, basename(itemAt(submission.paths, 0))),
        found: true,
      }));
    } catch (error) {
      throw fileError(source, error);
    }
  });
  const paths = given.filter(({ kind }) => kind === 'submission').map(({ source }) => source);
  return { contestants, paths, sharedCode };
}

/** Where names clash, the file's whole name is tried, then its path, and then a number. */
export function namedApart<Named extends Pick<Contestant, 'name' | 'named' | 'source'>>(
  contestants: readonly Named[],
): Named[] {
  let names = contestants.map(({ name }) => name);
  for (const longer of [basename, String]) {
    const folded = names.map(fold);
    names = contestants.map(({ named, source }, index) => {
      const name = itemAt(names, index);
      const clashes = folded.indexOf(fold(name)) !== folded.lastIndexOf(fold(name));
      return clashes && !named ? longer(source) : name;
    });
  }
  return distinct(names, ' ').map((name, index) => ({ ...itemAt(contestants, index), name }));
}

/** The same names, with a number after any that an earlier one has, in whatever letter case. */
export function distinct(names: readonly string[], separator: string): string[] {
  const taken = new Set<string>();
  return names.map((name) => {
    let unique = name;
    for (let count = 2; taken.has(fold(unique)); count++) unique = name + separator + count;
    taken.add(fold(unique));
    return unique;
  });
}
