// Reads what was typed in a level's place: a level, a file, a folder, `exec:…` or a URL.
import { existsSync, readdirSync, statSync } from 'node:fs';
import { basename, extname, join, parse, resolve } from 'node:path';
import { fileURLToPath } from 'node:url';
import { InputError, itemAt } from '../../core/errors.ts';
import { fold, quote, type Text, text } from '../../core/text.ts';
import { fileError } from '../files.ts';
import type { CommandLine } from './process.ts';

/** Plain data, so that it can be handed to a thread. */
export type Contestant = {
  /** In the results. */
  readonly name: string;
  /** Whether the name was typed, rather than made from the source. */
  readonly named?: boolean;
  /** Whether it was found in a folder, rather than typed itself. */
  readonly found?: boolean;
  /** As typed, without the name. */
  readonly source: string;
} & (
  | { readonly kind: 'level' | 'url' }
  | { readonly kind: 'program' | 'module'; readonly command: CommandLine }
);

const MODULE_HOST = fileURLToPath(new URL('./module-host.js', import.meta.url));
const MODULES = ['.js', '.mjs'];
const RUNTIMES: Readonly<Record<string, CommandLine>> = {
  '.py': [process.platform === 'win32' ? 'python' : 'python3'],
  '.java': ['java'],
  '.jar': ['java', '-jar'],
};
const KNOWN = [...MODULES, ...Object.keys(RUNTIMES)].join(' ');

const words = {
  notABot: text(
    `not a bot: it must be executable or end in one of ${KNOWN}; else write exec:COMMAND`,
    `ce n'est pas un bot : il faut un exécutable ou un fichier ${KNOWN} ; sinon écrivez exec:COMMANDE`,
    `kein Bot: die Datei muss ausführbar sein oder auf ${KNOWN} enden; sonst exec:BEFEHL schreiben`,
  ),
  noBots: text(
    `no bot in this folder (executables, and ${KNOWN})`,
    `aucun bot dans ce dossier (exécutables et ${KNOWN})`,
    `kein Bot in diesem Ordner (Ausführbares und ${KNOWN})`,
  ),
  folder: text(
    'a folder stands for several bots, which only a tournament takes, and without a name',
    'un dossier désigne plusieurs bots : seul un tournoi en accepte, et sans nom',
    'ein Ordner steht für mehrere Bots; das geht nur im Turnier, und ohne Namen',
  ),
  badCommand: (typed: string): Text =>
    text(
      `${quote(typed)} needs a command with its quotes closed, as in "exec:python3 bot.py"`,
      `${quote(typed)} attend une commande aux guillemets fermés, comme "exec:python3 bot.py"`,
      `${quote(typed)} braucht einen Befehl mit paarigen Anführungszeichen wie "exec:python3 bot.py"`,
    ),
};

/** No shell reads the command: spaces part its words, except within quotes. */
function splitCommand(source: string): CommandLine {
  const line = source.slice('exec:'.length);
  const word = /(?:"[^"]*"|'[^']*'|[^\s"'])+/g;
  const unquoted = (it: string): string => it.replace(/"([^"]*)"|'([^']*)'/g, '$1$2');
  const [program, ...args] = (line.match(word) ?? []).map(unquoted);
  if (!program || line.replace(word, '').trim()) throw new InputError(words.badCommand(source));
  return [program, ...args];
}

function fileContestant(path: string): Contestant | undefined {
  const stats = statSync(path, { throwIfNoEntry: false });
  if (!stats?.isFile()) return undefined;
  const [extension, file] = [extname(path).toLowerCase(), resolve(path)];
  const bot = { name: parse(path).name, source: path };
  if (MODULES.includes(extension)) {
    return { ...bot, kind: 'module', command: [process.execPath, MODULE_HOST, file] };
  }
  const runtime = RUNTIMES[extension];
  if (runtime) return { ...bot, kind: 'program', command: [...runtime, file] };
  const executable = extension === '.exe' || (stats.mode & 0o111) !== 0;
  return executable ? { ...bot, kind: 'program', command: [file] } : undefined;
}

function atPath(path: string, takesFolder: boolean): Contestant[] {
  try {
    if (!statSync(path).isDirectory()) {
      const bot = fileContestant(path);
      if (bot) return [bot];
      throw new InputError(words.notABot);
    }
    if (!takesFolder) throw new InputError(words.folder);
    const files = readdirSync(path).filter((name) => !/^[._]/.test(name));
    const bots = files.sort().flatMap((name) => fileContestant(join(path, name)) ?? []);
    if (bots.length > 0) return bots.map((bot) => ({ ...bot, found: true }));
    throw new InputError(words.noBots);
  } catch (error) {
    throw fileError(path, error);
  }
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

function contestantsOf(
  source: string,
  levels: readonly string[],
  takesFolder: boolean,
): Contestant[] {
  if (isUrl(source)) return [{ name: source, source, kind: 'url' }];
  if (isCommand(source)) {
    const command = splitCommand(source);
    const file = command.findLast((word) => /^[^-\s]\S*\.[a-z]+$/i.test(word) || existsSync(word));
    return [{ name: parse(file ?? command[0]).name || source, source, kind: 'program', command }];
  }
  const isPath = !levels.includes(fold(source)) && (/[./\\]/.test(source) || existsSync(source));
  return isPath ? atPath(source, takesFolder) : [{ name: fold(source), source, kind: 'level' }];
}

/** One contestant, or a folder's. What is nothing else is taken for a level, and checked as one. */
export function readContestants(
  typed: string,
  levels: readonly string[],
  takesFolder = false,
): Contestant[] {
  const [name, source] = splitName(typed, levels);
  const found = contestantsOf(source, levels, takesFolder && !name);
  return name ? found.map((contestant) => ({ ...contestant, name, named: true })) : found;
}

/** Where names clash, the file's whole name is tried, then its path, and then a number. */
export function namedApart(contestants: readonly Contestant[]): Contestant[] {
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
