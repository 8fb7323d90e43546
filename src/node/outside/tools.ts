// Finds interpreters and compilers, and the folders that each needs inside the sandbox.
import { spawnSync } from 'node:child_process';
import { existsSync, realpathSync, statSync } from 'node:fs';
import { basename, delimiter, dirname, isAbsolute, join } from 'node:path';
import { InputError } from '../../core/errors.ts';
import { words } from './refusal.ts';
import { IS_WINDOWS } from './scratch.ts';

export type CommandLine = readonly [program: string, ...args: string[]];

export interface Tool {
  readonly program: string;
  /** The files and folders of its installation. */
  readonly readable: readonly string[];
  readonly env?: Readonly<Record<string, string>>;
}

export const PYTHON = IS_WINDOWS ? 'python' : 'python3';

/** What to install for each program, and its package in Debian. */
const PACKAGES: Readonly<Record<string, readonly [string, string]>> = {
  [PYTHON]: ['Python 3', 'python3'],
  java: ['Java (JDK)', 'default-jdk'],
  javac: ['Java (JDK)', 'default-jdk'],
  gcc: ['GCC', 'gcc'],
  'g++': ['GCC', 'g++'],
};

/** The parts of an installation that a bot may read. The rest of, say, `~/.local` stays hidden. */
const PARTS = 'bin lib lib64 libexec include conf shims versions version pyvenv.cfg'.split(' ');

export function onPath(name: string): string | undefined {
  const folders = (process.env.PATH ?? '').split(delimiter).filter((it) => isAbsolute(it));
  return folders
    .map((folder) => join(folder, IS_WINDOWS ? `${name}.exe` : name))
    .find((path) => existsSync(path) && statSync(path).isFile());
}

function partsOf(prefix: string): string[] {
  return PARTS.map((part) => join(prefix, part)).filter((path) => existsSync(path));
}

export function toolAt(program: string): Tool {
  const readable = [program, realpathSync(program)].flatMap((path) =>
    ['bin', 'shims'].includes(basename(dirname(path))) ? partsOf(dirname(dirname(path))) : [path],
  );
  return { program, readable };
}

const PYTHON_QUERY = `import json, site, sys
print(json.dumps([sys.executable, sys.base_prefix, site.getuserbase(), sys.path[1:]]))`;

/** The program on the path may be a version manager's shim, so it is asked where the real one is. */
function askPython(shim: string): Tool | undefined {
  const { status, stdout } = spawnSync(shim, ['-E', '-c', PYTHON_QUERY], { encoding: 'utf8' });
  if (status !== 0) return undefined;
  const [program, base, userBase, libraries]: [string, string, string, string[]] =
    JSON.parse(stdout);
  // The list also has editable installs, which can be any folder of the user's and stay hidden.
  const packages = libraries.filter((path) => /(site|dist)-packages$/.test(path));
  const readable = [...toolAt(program).readable, ...partsOf(base), ...packages];
  return { program, readable, env: { PYTHONUSERBASE: userBase } };
}

function askJava(name: string): Tool | undefined {
  const { stderr } = spawnSync('java', ['-XshowSettings:properties', '-version'], {
    encoding: 'utf8',
  });
  const home = /java\.home = (.*)/.exec(stderr ?? '')?.[1]?.trim();
  const program = home && join(home, 'bin', IS_WINDOWS ? `${name}.exe` : name);
  return program && existsSync(program) ? { program, readable: [home] } : undefined;
}

const found = new Map<string, Tool | undefined>();

function search(name: string): Tool | undefined {
  const path = onPath(name);
  if (!path) return undefined;
  if (/^python3?$/.test(name)) return askPython(path);
  return /^javac?$/.test(name) ? askJava(name) : toolAt(path);
}

export function findTool(name: string): Tool | undefined {
  if (!found.has(name)) found.set(name, search(name));
  return found.get(name);
}

/** Throws an `InputError` that says what to install. */
export function requireTool(name: string): Tool {
  const tool = findTool(name);
  if (tool) return tool;
  throw new InputError(words.missingTool(name, ...(PACKAGES[name] ?? [name, name])));
}
