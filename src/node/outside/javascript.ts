// A bot in JavaScript or TypeScript is a module that exports a `Player`, or else a program.
import { existsSync, mkdirSync, realpathSync, symlinkSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { basename, join } from 'node:path';
import { fileURLToPath, pathToFileURL } from 'node:url';
import { languageOf, readSource, sourcesAmong } from './entry-point.ts';
import type { Build, Project } from './project.ts';
import { causeIn, RefusalError } from './refusal.ts';
import { scratchRoot } from './scratch.ts';
import { type Tool, toolAt } from './tools.ts';
import { stripTypes } from './typescript-hooks.ts';
import { words } from './words.ts';

export const PACKAGE_ROOT = fileURLToPath(new URL('../../..', import.meta.url));
const HOSTS = join(PACKAGE_ROOT, 'dist/node/outside');
const HOOKS = pathToFileURL(join(HOSTS, 'typescript-hooks.js')).href;
const REGISTER_HOOKS = `import { register } from 'node:module'; register(${JSON.stringify(HOOKS)})`;

/** Node, and Tapis's own code, which runs a module and which a bot may import as `tapis`. */
function nodeWithTapis(): Tool {
  const modules = join(scratchRoot(), 'node_modules');
  if (!existsSync(modules)) {
    mkdirSync(modules);
    symlinkSync(PACKAGE_ROOT, join(modules, 'tapis'), 'junction');
  }
  const lookedIn = createRequire(join(HOSTS, 'x')).resolve.paths('pure-rand') ?? [];
  const dependencies = lookedIn.filter((it) => existsSync(join(it, 'pure-rand'))).slice(0, 1);
  const own = ['dist', 'package.json'].map((it) => join(PACKAGE_ROOT, it));
  const node = toolAt(process.execPath);
  const readable = [
    modules,
    ...own,
    ...dependencies,
    ...dependencies.map((it) => realpathSync(it)),
  ];
  return { ...node, readable: [...node.readable, ...readable] };
}

const READS_INPUT = /\bstdin\b|\breadline\b|Sync\(\s*0\b/;

/** A program may well fill `module.exports` too, for its tests. */
function exportsPlayer(source: string): boolean {
  if (/\b(export|as)\s+default\b/.test(source)) return true;
  return /\bmodule\.exports\s*=/.test(source) && !READS_INPUT.test(source);
}

async function stripInPlace(folder: string, file: string): Promise<void> {
  try {
    writeFileSync(join(folder, file), await stripTypes(readSource(folder, file), file));
  } catch (error) {
    if (!(error instanceof SyntaxError)) throw error;
    throw new RefusalError(words.cannotCompile(causeIn(error.message, '')), error.message);
  }
}

export async function buildJavaScript({ folder, files, entry, sandbox }: Project): Promise<Build> {
  const sources = [...new Set([entry, ...sourcesAmong(files)])].filter((it) =>
    languageOf(it).endsWith('script'),
  );
  const isModule =
    exportsPlayer(readSource(folder, entry)) ||
    !sources.some((it) => READS_INPUT.test(readSource(folder, it)));
  const typed = sources.filter((it) => languageOf(it) === 'typescript');
  // A user's own files are left as they are, and stripped as Node loads them.
  if (sandbox) for (const file of typed) await stripInPlace(folder, file);
  const hooks = `--import=data:text/javascript,${encodeURIComponent(REGISTER_HOOKS)}`;
  const args = [
    ...(typed.length > 0 ? [hooks] : []),
    ...(isModule ? [join(HOSTS, 'module-host.js')] : []),
    `./${basename(entry)}`,
  ];
  return {
    command: [process.execPath, ...args],
    tools: sandbox ? [nodeWithTapis()] : [],
    isModule,
  };
}
