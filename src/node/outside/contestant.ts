// Parses the players on a command line: levels, files, folders, zips, `exec:` commands and URLs.
import { existsSync, statSync } from 'node:fs';
import { basename, join, parse, resolve } from 'node:path';
import { InputError, itemAt } from '../../core/errors.ts';
import { fold } from '../../core/text.ts';
import { withFileError, words } from './refusal.ts';
import * as submissions from './submission.ts';
import type { CommandLine } from './tools.ts';
import { isZip } from './zip.ts';

/** A player as it was typed or found in a class, before it is built and tried. */
export type Contestant = Omit<submissions.Submission, 'paths'> & {
  /** What was typed, without the `NAME=` before it. */
  readonly source: string;
  readonly hasTypedName?: boolean;
  readonly isInClass?: boolean;
} & (
    | { readonly kind: 'level' }
    | { readonly kind: 'url' }
    | { readonly kind: 'command'; readonly command: CommandLine }
    // A user's own file runs in its folder. Every other submission is confined.
    | ({ readonly kind: 'submission'; readonly isOwnFile?: boolean } & submissions.Submission)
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

/** Splits `NAME=PLAYER`. A name may contain `=`, so it ends at the first one before a player. */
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
  const isOwnFile = withFileError(source, () => statSync(source)).isFile() && !isZip(source);
  return { ...submissions.submissionAt(source), source, kind: 'submission', isOwnFile };
}

/** Anything that is not a command, a URL or a path is taken for a level, and checked later. */
export function readContestant(typed: string, levels: readonly string[]): Contestant {
  const [name, source] = splitName(typed, levels);
  const contestant = contestantOf(source, levels);
  return name ? { ...contestant, name, hasTypedName: true } : contestant;
}

export interface Lineup {
  readonly contestants: readonly Contestant[];
  /** The names of a class's items that are not players. */
  readonly sharedCode: readonly string[];
  readonly strays: readonly string[];
}

/**
 * The players of a tournament, in which every submission is confined. A folder or a zip is a class,
 * unless it was given a name. The `results` folder may lie inside it.
 */
export function lineupOf(typed: readonly Contestant[], results = ''): Lineup {
  const [sharedCode, strays]: [string[], string[]] = [[], []];

  function expand(contestant: Contestant): Contestant[] {
    if (contestant.kind !== 'submission') return [contestant];
    const items = !contestant.hasTypedName && submissions.classItems(contestant.source);
    if (!items) return [{ ...contestant, isOwnFile: false }];
    const bots: string[] = [];
    for (const item of items.filter((it) => resolve(it) !== resolve(results))) {
      if (submissions.isSharedCode(item)) sharedCode.push(basename(item));
      else if (submissions.isStray(item)) strays.push(basename(item));
      else bots.push(item);
    }
    if (bots.length === 0) throw new InputError(words.emptyClass);
    return submissions.submissionsAmong(bots).map((submission) => {
      const source = join(contestant.source, basename(itemAt(submission.paths, 0)));
      return { ...submission, kind: 'submission', source, isInClass: true };
    });
  }

  const contestants = typed.flatMap((it) => withFileError(it.source, () => expand(it)));
  return { contestants, sharedCode, strays };
}

/** Where two names clash, it tries the files' full names, then their paths, and then a number. */
export function withUniqueNames(contestants: readonly Contestant[]): Contestant[] {
  let names = contestants.map(({ name }) => name);
  for (const longer of [basename, String]) {
    const folded = names.map(fold);
    names = contestants.map(({ hasTypedName, source }, index) => {
      const name = itemAt(names, index);
      const clashes = folded.indexOf(fold(name)) !== folded.lastIndexOf(fold(name));
      return clashes && !hasTypedName ? longer(source) : name;
    });
  }
  return distinct(names, ' ').map((name, index) => ({ ...itemAt(contestants, index), name }));
}

/** Adds a number to each name that repeats an earlier one, ignoring case and accents. */
export function distinct(names: readonly string[], separator: string): string[] {
  const taken = new Set<string>();
  return names.map((name) => {
    let unique = name;
    for (let count = 2; taken.has(fold(unique)); count++) unique = name + separator + count;
    taken.add(fold(unique));
    return unique;
  });
}
