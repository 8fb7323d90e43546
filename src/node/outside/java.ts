import { execFile } from 'node:child_process';
import { existsSync, mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join, parse } from 'node:path';
import type { CommandLine } from './process.ts';

let classes: string | undefined;

function newClassFolder(): string {
  if (!classes) {
    const folder = mkdtempSync(join(tmpdir(), 'tapis-'));
    process.on('exit', () => rmSync(folder, { recursive: true, force: true }));
    classes = folder;
  }
  return mkdtempSync(join(classes, 'bot-'));
}

/**
 * `java Bot.java` takes over a second to compile it, on every thread and again after each crash, so
 * `javac` does that once. Whatever `javac` cannot do is left to `java`, which asks less of a file's
 * name and reports its errors.
 */
export async function precompiled(command: CommandLine): Promise<CommandLine> {
  const [program, file = ''] = command;
  const { name, ext } = parse(file);
  if (program !== 'java' || ext !== '.java' || command.length > 2) return command;
  const folder = newClassFolder();
  const flags = ['-J-XX:TieredStopAtLevel=1', '-sourcepath', dirname(file), '-d', folder];
  const failure = await new Promise((resolve) => execFile('javac', [...flags, file], resolve));
  const compiled = !failure && existsSync(join(folder, `${name}.class`));
  return compiled ? ['java', '-cp', folder, name] : command;
}
