// Turns a bot's files into a command, compiling them once if their language needs it.
import { isUtf8 } from 'node:buffer';
import * as fs from 'node:fs';
import { createRequire } from 'node:module';
import {
  basename,
  delimiter,
  dirname,
  isAbsolute,
  join,
  parse,
  relative,
  resolve,
} from 'node:path';
import { fileURLToPath, pathToFileURL } from 'node:url';
import { startClock } from '../../core/rating/clock.ts';
import {
  type BotLanguage,
  hasMain,
  importedAmong,
  languageOf,
  readSource,
  sourcesAmong,
} from './entry-point.ts';
import { BotProcess, CLEAN_EXIT } from './process.ts';
import { causeIn, RefusalError, words } from './refusal.ts';
import type { Sandbox } from './sandbox.ts';
import { IS_WINDOWS, newScratchFolder, scratchRoot } from './scratch.ts';
import type { SourceFiles } from './submission.ts';
import { type CommandLine, findTool, PYTHON, requireTool, type Tool, toolAt } from './tools.ts';
import { stripTypes } from './typescript-hooks.ts';

interface Project extends Required<SourceFiles> {
  /** With a sandbox, the files are a scratch copy. Without, they are the user's and stay unchanged. */
  readonly sandbox: Sandbox | undefined;
  /** Whether a Python bot is an agent for Kaggle's ConnectX. */
  readonly kaggle: boolean;
}

export interface Build {
  readonly command: CommandLine;
  readonly tools: readonly Tool[];
  /** Where the command runs, if not in the folder of the entry point. */
  readonly subfolder?: string;
  /** Whether the bot is a module that exports a `Player`, rather than a program. */
  readonly isModule?: boolean;
  /** The milliseconds by which its moves may exceed the limit in each game. */
  readonly overage?: number;
}

const PACKAGE_ROOT = fileURLToPath(new URL('../../..', import.meta.url));
const COMPILER_MILLISECONDS = 120_000;
const COMPILER_MEGABYTES = 4096;
const KAGGLE_WRAPPER = join(PACKAGE_ROOT, 'examples/bots/connectx/wrapper.py');
const KAGGLE_OVERAGE_SECONDS = 60;

/** The compiler is confined like the bot, because a source file can include any file on the disk. */
async function compile({ folder, sandbox }: Project, tool: Tool, args: string[]): Promise<void> {
  const confined = sandbox && { ...sandbox, megabytes: COMPILER_MEGABYTES, tools: [tool] };
  // The first errors matter most, so the start of the log is kept rather than its end.
  let log = '';
  const keep = (text: string): void => {
    log = (log + text).slice(0, 8000);
  };
  const launch = { command: [tool.program, ...args] as const, folder, sandbox: confined };
  const compiler = new BotProcess(launch, { onOutput: keep, onLog: keep });
  compiler.endInput();
  const stopClock = startClock({
    limit: COMPILER_MILLISECONDS,
    usage: () => compiler.usage(),
    onExpiry: () => void compiler.stop(),
  });
  const ending = await compiler.ended.finally(stopClock);
  if (ending !== CLEAN_EXIT) throw new RefusalError(words.cannotCompile(causeIn(log, ending)), log);
}

/** A folder for the compiler's output: inside a scratch copy, but never in a user's own folder. */
function outputFolder({ folder, sandbox }: Project): string {
  return sandbox ? basename(fs.mkdtempSync(join(folder, '.tapis-'))) : newScratchFolder();
}

/** Keeps a file's name from being read as an option. */
const asArgument = (path: string): string => (/^[-@]/.test(path) ? `./${path}` : path);

function buildPython({ folder, entry, sandbox, kaggle }: Project): Build {
  const python = requireTool(PYTHON);
  let script = basename(entry);
  // A student's `random.py` would import itself in place of the standard module.
  const self = new RegExp(`^\\s*(import|from) ${parse(entry).name.replace(/\W/g, '.')}\\b`, 'm');
  if (sandbox && self.test(readSource(folder, entry))) {
    script = `${parse(entry).name}.bot.py`;
    fs.renameSync(join(folder, entry), join(folder, dirname(entry), script));
  }
  if (!kaggle) return { command: [python.program, asArgument(script)], tools: [python] };
  return {
    command: [python.program, KAGGLE_WRAPPER, script, String(KAGGLE_OVERAGE_SECONDS)],
    tools: [python, toolAt(KAGGLE_WRAPPER)],
    overage: 1000 * KAGGLE_OVERAGE_SECONDS,
  };
}

/** Without `-Xmx`, Java would size its heap by the machine's memory and exceed the limit. */
function javaCommand({ sandbox }: Project, args: string[]): Build {
  const java = requireTool('java');
  const heap = sandbox ? [`-Xmx${Math.ceil(0.7 * sandbox.megabytes)}m`] : [];
  const command = [java.program, '-XX:+UseSerialGC', '-XX:-UsePerfData', ...heap, ...args] as const;
  return { command, tools: [java] };
}

/** Some Windows editors write a byte order mark, which javac rejects. */
function dropByteOrderMark(path: string): void {
  const content = fs.readFileSync(path);
  if (content.toString('hex', 0, 3) === 'efbbbf') fs.writeFileSync(path, content.subarray(3));
}

async function buildJava(project: Project): Promise<Build> {
  const { folder, files, entry, sandbox } = project;
  const [javac, output] = [requireTool('javac'), outputFolder(project)];
  if (sandbox) for (const file of sourcesAmong(files)) dropByteOrderMark(join(folder, file));
  const source = readSource(folder, entry);
  const packages = /^\W*package\s+([\w.]+)/m.exec(source)?.[1]?.split('.') ?? [];
  const publicClass = /^public\s+(?:final\s+)?class\s+([\p{L}\w$]+)/mu.exec(source)?.[1];
  const beforeMain = source.split(/\bvoid\s+main\b/)[0] ?? '';
  const declared = [...beforeMain.matchAll(/^(?:public\s+)?(?:final\s+)?class\s+([\p{L}\w$]+)/gmu)];
  const mainClass = declared.at(-1)?.[1] ?? parse(entry).name;
  // A public class must be in a file of the same name, but files are often named after the student.
  let main = entry;
  if (publicClass && publicClass !== parse(entry).name) {
    main = join(output, `${publicClass}.java`);
    fs.copyFileSync(join(folder, entry), resolve(folder, main));
  }
  // In a user's own folder javac finds the other classes itself, from the root of their package.
  const helpers = sandbox
    ? sourcesAmong(files).filter((it) => languageOf(it) === 'java' && it !== entry)
    : [];
  const roots = ['.', join(dirname(entry), ...packages.map(() => '..'))].join(delimiter);
  const jars = files.filter((it) => languageOf(it) === 'jar');
  const classPath = [output, '.', ...jars].join(delimiter);
  const inUtf8 = [entry, ...helpers].every((it) => isUtf8(fs.readFileSync(join(folder, it))));
  await compile(project, javac, [
    ...['-J-XX:TieredStopAtLevel=1', '-J-XX:+UseSerialGC', '-J-Xmx1g', '-proc:none', '-nowarn'],
    ...['-encoding', inUtf8 ? 'UTF-8' : 'ISO-8859-1', '-sourcepath', roots, '-cp', classPath],
    ...['-d', output, ...[main, ...helpers].map(asArgument)],
  ]);
  const name = [...packages, mainClass].join('.');
  return { ...javaCommand(project, ['-cp', classPath, name]), subfolder: '' };
}

/** Linked into every C and C++ bot, whose answers would otherwise wait in a buffer. */
const UNBUFFERED = `#include <stdio.h>
__attribute__((constructor)) static void unbuffer(void) { setvbuf(stdout, NULL, _IONBF, 0); }
`;

async function buildNative(project: Project): Promise<Build> {
  const { folder, files, entry, sandbox } = project;
  const sources = sourcesAmong(files).filter((it) => ['c', 'c++'].includes(languageOf(it)));
  const headers = files.filter((it) => /\.h(pp)?$/.test(it));
  const allText = [...sources, ...headers].map((it) => readSource(folder, it)).join('\n');
  // In a user's own folder, a helper is a file whose header the bot includes.
  const wanted = sandbox ? sources : importedAmong(folder, sources, [...sources, ...headers]);
  const helpers = [...wanted].filter(
    (it) => it !== entry && !hasMain(folder, it) && !allText.includes(`${basename(it)}"`),
  );
  const isC = [entry, ...helpers].every((it) => languageOf(it) === 'c');
  const [compiler, output] = [requireTool(isC ? 'gcc' : 'g++'), outputFolder(project)];
  const program = join(output, IS_WINDOWS ? 'bot.exe' : 'bot');
  const unbuffered = join(output, 'io.c');
  fs.writeFileSync(resolve(folder, unbuffered), UNBUFFERED);
  await compile(project, compiler, [
    ...['-O2', '-w', '-pthread', ...(isC ? [] : ['-std=gnu++2a'])],
    ...new Set(headers.map((it) => `-iquote${dirname(it)}`)),
    ...['-o', program, ...[entry, ...helpers, unbuffered].map(asArgument), '-lm'],
  ]);
  const path = isAbsolute(program) ? program : relative(dirname(entry), program);
  return { command: [path], tools: [compiler] };
}

const MODULE_HOST = join(PACKAGE_ROOT, 'dist/node/outside/module-host.js');
const HOOKS = pathToFileURL(join(PACKAGE_ROOT, 'dist/node/outside/typescript-hooks.js')).href;
const REGISTER_HOOKS = `import { register } from 'node:module'; register(${JSON.stringify(HOOKS)})`;
const READS_INPUT = /\bstdin\b|\breadline\b|Sync\(\s*0\b/;

/** Node with Tapis's own code, which hosts a module and which a bot may import as `tapis`. */
function nodeWithTapis(): Tool {
  const modules = join(scratchRoot(), 'node_modules');
  if (!fs.existsSync(modules)) {
    fs.mkdirSync(modules);
    fs.symlinkSync(PACKAGE_ROOT, join(modules, 'tapis'), 'junction');
  }
  // Tapis's dependencies are in the `node_modules` folder in which Node finds any one of them.
  const searched = createRequire(MODULE_HOST).resolve.paths('pure-rand') ?? [];
  const found = searched.find((it) => fs.existsSync(join(it, 'pure-rand')));
  const dependencies = found ? [found, fs.realpathSync(found)] : [];
  const own = ['dist', 'package.json'].map((it) => join(PACKAGE_ROOT, it));
  const node = toolAt(process.execPath);
  return { ...node, readable: [...node.readable, modules, ...own, ...dependencies] };
}

/** A program that reads its input may also set `module.exports`, for its tests. */
function exportsPlayer(source: string): boolean {
  if (/\b(export|as)\s+default\b/.test(source)) return true;
  return /\bmodule\.exports\s*=/.test(source) && !READS_INPUT.test(source);
}

async function stripInPlace(folder: string, file: string): Promise<void> {
  try {
    fs.writeFileSync(join(folder, file), await stripTypes(readSource(folder, file), file));
  } catch (error) {
    if (!(error instanceof SyntaxError)) throw error;
    throw new RefusalError(words.cannotCompile(causeIn(error.message, '')), error.message);
  }
}

async function buildJavaScript({ folder, files, entry, sandbox }: Project): Promise<Build> {
  const all = new Set([entry, ...sourcesAmong(files)]);
  const sources = [...all].filter((it) => languageOf(it).endsWith('script'));
  const readsInput = sources.some((it) => READS_INPUT.test(readSource(folder, it)));
  const isModule = exportsPlayer(readSource(folder, entry)) || !readsInput;
  const typed = sources.filter((it) => languageOf(it) === 'typescript');
  // A user's own files are stripped of their types only as Node loads them.
  if (sandbox) for (const file of typed) await stripInPlace(folder, file);
  const hooks = `--import=data:text/javascript,${encodeURIComponent(REGISTER_HOOKS)}`;
  const args = [...(typed.length > 0 ? [hooks] : []), ...(isModule ? [MODULE_HOST] : [])];
  const command = [process.execPath, ...args, `./${basename(entry)}`] as const;
  return { command, tools: sandbox ? [nodeWithTapis()] : [], isModule };
}

/** In the sandbox, a script can use the programs that it names, wherever they are installed. */
function buildExecutable({ folder, entry, sandbox }: Project): Build {
  const path = join(folder, entry);
  const local = IS_WINDOWS ? basename(entry) : `./${basename(entry)}`;
  const content = fs.readFileSync(path);
  if (IS_WINDOWS || content.includes(0)) return { command: [local], tools: [] };
  const script = content
    .toString()
    .replace(/^\ufeff/, '')
    .replaceAll('\r\n', '\n');
  const command: CommandLine = script.startsWith('#!') ? [local] : ['/bin/sh', local];
  if (!sandbox) return { command, tools: [] };
  // A download loses the execute permission, and shells reject Windows line endings.
  fs.writeFileSync(path, script);
  fs.chmodSync(path, 0o755);
  const names = [...new Set(script.match(/[a-z][\w.+-]*/gi))];
  return { command, tools: names.flatMap((name) => findTool(name) ?? []) };
}

const BUILDERS: Readonly<Record<BotLanguage, (project: Project) => Build | Promise<Build>>> = {
  python: buildPython,
  java: buildJava,
  jar: (project) => javaCommand(project, ['-jar', asArgument(basename(project.entry))]),
  c: buildNative,
  'c++': buildNative,
  javascript: buildJavaScript,
  typescript: buildJavaScript,
  executable: buildExecutable,
};

/** Throws an `InputError` if a tool is missing, and a `RefusalError` if the bot does not compile. */
export function build(project: Project): Build | Promise<Build> {
  return BUILDERS[languageOf(project.entry)](project);
}
