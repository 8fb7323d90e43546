// Decides which of a submission's files to start, and in which language. See docs/bots.md.
import { closeSync, openSync, readdirSync, readFileSync, readSync, statSync } from 'node:fs';
import { basename, extname, join, parse, sep } from 'node:path';
import { InputError } from '../../core/errors.ts';
import { words } from './refusal.ts';
import { IS_WINDOWS } from './scratch.ts';

export type BotLanguage =
  'python' | 'java' | 'jar' | 'c' | 'c++' | 'javascript' | 'typescript' | 'executable';

const LANGUAGES: Readonly<Record<string, BotLanguage>> = {
  '.py': 'python',
  '.java': 'java',
  '.jar': 'jar',
  '.c': 'c',
  '.cc': 'c++',
  '.cpp': 'c++',
  '.cxx': 'c++',
  '.js': 'javascript',
  '.mjs': 'javascript',
  '.cjs': 'javascript',
  '.ts': 'typescript',
  '.mts': 'typescript',
};

const RUN_SCRIPT = IS_WINDOWS ? /^run\.(cmd|bat)$/i : /^run(\.sh)?$/;
/** Tests, packaging and installed libraries, none of which is the bot. */
const AUXILIARY =
  /(^|[\\/])(node_modules[\\/]|tests?[\\/]|test_|setup\.py$|__init__\.py$)|(\.test|_test|\.d|\.config)\.\w+$|Tests?\.java$/;

export function languageOf(file: string): BotLanguage {
  return LANGUAGES[extname(file).toLowerCase()] ?? 'executable';
}

export const isRunScript = (file: string): boolean => RUN_SCRIPT.test(basename(file));

export function readSource(folder: string, file: string): string {
  return readFileSync(join(folder, file), 'utf8');
}

/** Some file systems mark every file as executable, so the content is checked too. */
function isExecutable(folder: string, file: string): boolean {
  if (IS_WINDOWS) return /\.(exe|cmd|bat)$/i.test(file);
  const path = join(folder, file);
  if ((statSync(path).mode & 0o111) === 0) return false;
  const [descriptor, start] = [openSync(path, 'r'), Buffer.alloc(4)];
  readSync(descriptor, start);
  closeSync(descriptor);
  // The first bytes of a script (`#!`), of a Linux program and of a macOS program.
  return file.endsWith('.sh') || /^(2321|7f454c46|cffaedfe)/.test(start.toString('hex'));
}

export function isRunnable(folder: string, file: string): boolean {
  return languageOf(file) !== 'executable' || isRunScript(file) || isExecutable(folder, file);
}

export function sourcesAmong(files: readonly string[]): string[] {
  return files.filter(
    (it) => !['executable', 'jar'].includes(languageOf(it)) && !AUXILIARY.test(it),
  );
}

export function hasMain(folder: string, file: string): boolean {
  return /\b(void|int|auto)\s+main\s*\(|^main\s*\(/m.test(readSource(folder, file));
}

/** What follows Python's `from` or `import`, C's `#include`, or JavaScript's `from` or `require`. */
const IMPORT =
  /^\s*from\s+\.*\w[\w.]*|^\s*(?:from\s+\.+\s+)?import\s+[\w., ]+?(?=\s*(?:#.*)?$)|#\s*include\s*"[^"]*|\b(?:from|import|require)\s*\(?\s*['"]\.[^'"]*/gm;

const wordsIn = (source: string): Set<string> => new Set(source.split(/[^\p{L}\p{N}_-]+/u));

/** Returns the `files` that one of the `importers` imports, judging by their names. */
export function importedAmong(
  folder: string,
  files: readonly string[],
  importers: readonly string[],
): Set<string> {
  return new Set(
    importers.flatMap((importer) => {
      const names = wordsIn(readSource(folder, importer).match(IMPORT)?.join(' ') ?? '');
      return files.filter((file) => file !== importer && names.has(parse(file).name));
    }),
  );
}

/** Returns a user's own file and the neighbours that it mentions, directly or through a helper. */
export function relatedFiles(folder: string, entry: string): string[] {
  const neighbours = readdirSync(folder, { withFileTypes: true }).filter((it) => it.isFile());
  const related = new Set([entry]);
  for (const file of related) {
    if (sourcesAmong([file]).length === 0 && !/\.h(pp)?$/.test(file)) continue;
    const names = wordsIn(readSource(folder, file));
    for (const { name } of neighbours) if (names.has(parse(name).name)) related.add(name);
  }
  return [...related];
}

function shallowest(files: readonly string[]): string[] {
  const depthOf = (file: string): number => file.split(sep).length;
  const least = Math.min(...files.map(depthOf));
  return files.filter((file) => depthOf(file) === least);
}

const isCompiled = (file: string): boolean => ['java', 'c', 'c++'].includes(languageOf(file));

/** The sources that could be the entry point: those with a `main`, and scripts that none imports. */
export function startingPoints(folder: string, files: readonly string[]): string[] {
  const sources = sourcesAmong(files);
  const imported = importedAmong(folder, sources, sources);
  return sources.filter((it) => (isCompiled(it) ? hasMain(folder, it) : !imported.has(it)));
}

export function entryPointOf(folder: string, files: readonly string[]): string {
  const [sources, starts] = [sourcesAmong(files), startingPoints(folder, files)];
  const own = files.filter((file) => !AUXILIARY.test(file));
  const isNamed = (file: string): boolean => /^(bot|main)$/i.test(parse(file).name);
  const isStart = (file: string): boolean => starts.includes(file);

  // The first group that has any file holds the candidates.
  const groups = [
    own.filter(isRunScript),
    starts.filter((file) => languageOf(file) === 'java'),
    sources.filter((file) => isStart(file) || !isCompiled(file)),
    sources,
    own.filter((file) => isRunnable(folder, file)),
  ];
  let candidates = groups.find((group) => group.length > 0) ?? [];
  for (const prefer of [isNamed, isStart]) {
    if (candidates.some(prefer)) candidates = candidates.filter(prefer);
  }
  const [entry, ...others] = shallowest(candidates);
  if (!entry) throw new InputError(words.noSource(files));
  if (others.length > 0) throw new InputError(words.unclearEntry([entry, ...others]));
  return entry;
}
