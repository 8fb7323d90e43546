// Reads what was typed in a level's place: a level, a file, a folder, `exec:…` or a URL.
import { existsSync, readdirSync, statSync } from 'node:fs';
import { basename, extname, join, parse, resolve } from 'node:path';
import { fileURLToPath } from 'node:url';
import { InputError } from '../../core/errors.ts';
import { fold, quote, type Text, text } from '../../core/text.ts';
import { fileError } from '../files.ts';
import type { CommandLine } from './process.ts';

/** Plain data, so that it can be handed to a thread. */
export type Contestant = {
  /** In the results. */
  readonly name: string;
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
  const named = { name: parse(path).name, source: path };
  if (MODULES.includes(extension)) {
    return { ...named, kind: 'module', command: [process.execPath, MODULE_HOST, file] };
  }
  const runtime = RUNTIMES[extension];
  if (runtime) return { ...named, kind: 'program', command: [...runtime, file] };
  const executable = extension === '.exe' || (stats.mode & 0o111) !== 0;
  return executable ? { ...named, kind: 'program', command: [file] } : undefined;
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
    if (bots.length === 0) throw new InputError(words.noBots);
    const isShared = (name: string): boolean =>
      bots.filter((it) => fold(it.name) === fold(name)).length > 1;
    return bots.map((bot) => (isShared(bot.name) ? { ...bot, name: basename(bot.source) } : bot));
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

/** One contestant, or a folder's. What is nothing else is taken for a level, and checked as one. */
export function readContestants(
  typed: string,
  levels: readonly string[],
  takesFolder = false,
): Contestant[] {
  const [name, source] = splitName(typed, levels);
  if (isUrl(source)) return [{ name: name || source, source, kind: 'url' }];
  if (isCommand(source)) {
    const command = splitCommand(source);
    const file = command.findLast((word) => /^[^-\s]\S*\.[a-z]+$/i.test(word) || existsSync(word));
    const usual = parse(file ?? command[0]).name;
    return [{ name: name || usual, source, kind: 'program', command }];
  }
  if (levels.includes(fold(source)) || !(/[./\\]/.test(source) || existsSync(source))) {
    return [{ name: name || fold(source), source, kind: 'level' }];
  }
  return atPath(source, takesFolder && !name).map((bot) => ({ ...bot, name: name || bot.name }));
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
