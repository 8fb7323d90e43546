#!/usr/bin/env node
import { InputError } from '../core/errors.ts';
import { printable, text } from '../core/text.ts';
import { chooseLanguage, runCommandLine } from './cli/program.ts';
import { tapis } from './commands/list.ts';
import { Leave } from './io/stopping.ts';

const args = process.argv.slice(2);
const language = chooseLanguage(args, process.env);

// It is not a failure when a program such as `head` closes the pipe.
process.stderr.on('error', ({ code }: NodeJS.ErrnoException) =>
  process.exit(code === 'EPIPE' ? 0 : 1),
);
process.stdout.on('error', async (error: NodeJS.ErrnoException) => {
  if (error.code === 'EPIPE') process.exit(0);
  const { fileError } = await import('../node/files.ts');
  const output = text('standard output', 'sortie standard', 'Standardausgabe');
  fail(fileError(output[language], error));
  process.exit(1);
});

function fail(error: unknown): void {
  if (error instanceof Leave) return;
  const bad = error instanceof InputError;
  const cause = bad ? error.text[language] : error instanceof Error ? error.message : String(error);
  process.stderr.write(`tapis: ${printable(cause.replace(/\s*\n\s*/g, ' '))}\n`);
  if (process.env.TAPIS_DEBUG) console.error(error);
  process.exitCode = bad ? 2 : 1;
}

void runCommandLine(tapis, args, language).catch(fail);
