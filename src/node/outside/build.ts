// Turns a bot's files into a command, compiling them once if their language needs it.
import { isUtf8 } from 'node:buffer';
import * as fs from 'node:fs';
import { basename, delimiter, dirname, isAbsolute, join, parse, relative } from 'node:path';
import { startClock } from '../../core/rating/clock.ts';
import {
  type BotLanguage,
  hasMain,
  importedAmong,
  languageOf,
  readSource,
  sourcesAmong,
} from './entry-point.ts';
import { buildJavaScript, PACKAGE_ROOT } from './javascript.ts';
import { BotProcess, CLEAN_EXIT, type Launch } from './process.ts';
import type { Build, Project } from './project.ts';
import { causeIn, RefusalError } from './refusal.ts';
import { IS_WINDOWS, newScratchFolder } from './scratch.ts';
import { type CommandLine, findTool, PYTHON, requireTool, type Tool, toolAt } from './tools.ts';
import { words } from './words.ts';

const COMPILER_MILLISECONDS = 120_000;
const COMPILER_MEGABYTES = 4096;
const KAGGLE_WRAPPER = join(PACKAGE_ROOT, 'examples/bots/connectx/wrapper.py');
const KAGGLE_OVERAGE_SECONDS = 60;

/** A compiler is confined as the bot is, since a source file can include any other. */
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

/** A folder for the compiler's output, from the project's. A user's own folder is left untouched. */
function outputFolder({ folder, sandbox }: Project): string {
  return sandbox ? basename(fs.mkdtempSync(join(folder, '.tapis-'))) : newScratchFolder();
}

const inProject = ({ folder }: Project, path: string): string =>
  isAbsolute(path) ? path : join(folder, path);

/** So that no file's name is taken for an option. */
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

/** Left alone, Java would size its heap by the machine's memory rather than by the cap. */
function javaCommand({ sandbox }: Project, args: string[]): Pick<Build, 'command' | 'tools'> {
  const java = requireTool('java');
  const heap = sandbox ? [`-Xmx${Math.ceil(0.7 * sandbox.megabytes)}m`] : [];
  const command = [java.program, '-XX:+UseSerialGC', '-XX:-UsePerfData', ...heap, ...args] as const;
  return { command, tools: [java] };
}

/** Editors on Windows write one, and javac refuses it. */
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
  // Java wants a public class in a file of its name, which a file named after its student is not.
  let main = entry;
  if (publicClass && publicClass !== parse(entry).name) {
    main = join(output, `${publicClass}.java`);
    fs.copyFileSync(join(folder, entry), inProject(project, main));
  }
  // In a user's own folder javac finds the other classes itself, from the root of their package.
  const helpers = sandbox
    ? sourcesAmong(files).filter((it) => languageOf(it) === 'java' && it !== entry)
    : [];
  const roots = ['.', join(dirname(entry), ...packages.map(() => '..'))].join(delimiter);
  const classPath = [output, '.', ...files.filter((it) => languageOf(it) === 'jar')].join(
    delimiter,
  );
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
  const [program, unbuffered] = [
    join(output, IS_WINDOWS ? 'bot.exe' : 'bot'),
    join(output, 'io.c'),
  ];
  fs.writeFileSync(inProject(project, unbuffered), UNBUFFERED);
  await compile(project, compiler, [
    ...['-O2', '-w', '-pthread', ...(isC ? [] : ['-std=gnu++2a'])],
    ...new Set(headers.map((it) => `-iquote${dirname(it)}`)),
    ...['-o', program, ...[entry, ...helpers, unbuffered].map(asArgument), '-lm'],
  ]);
  const path = isAbsolute(program) ? program : relative(dirname(entry), program);
  return { command: [path], tools: [compiler] };
}

/** A script can use the interpreters that it names, wherever they are installed. */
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
  // A zip or a download loses the right to execute, and Windows ends lines as no shell accepts.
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
export async function build(project: Project): Promise<Build & { readonly launch: Launch }> {
  const { folder, entry, sandbox } = project;
  const built = await BUILDERS[languageOf(entry)](project);
  const { command, tools, subfolder = dirname(entry) } = built;
  const confinement = sandbox && { sandbox: { ...sandbox, tools }, copied: true };
  return { ...built, launch: { command, folder, subfolder, ...confinement } };
}
