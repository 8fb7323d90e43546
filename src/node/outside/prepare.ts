// Turns a command or a submission into a program that is ready for its trial run.
import { createHash } from 'node:crypto';
import { readFileSync, statSync } from 'node:fs';
import { basename, dirname, join, resolve } from 'node:path';
import { InputError } from '../../core/errors.ts';
import { type Build, build } from './build.ts';
import type { Contestant } from './contestant.ts';
import { entryPointOf, isRunnable, languageOf, relatedFiles } from './entry-point.ts';
import type { Launch } from './process.ts';
import { words } from './refusal.ts';
import type { Sandbox } from './sandbox.ts';
import { gather, isFile, MAX_SUBMISSION_MEGABYTES, type SourceFiles } from './submission.ts';

interface Prepared extends Pick<Build, 'isModule' | 'overage'> {
  readonly launch: Launch;
  /** A hash that changes whenever the bot does. */
  readonly digest: string;
  readonly language?: string;
}

function digestOf(folder: string, files: readonly string[]): string {
  const hash = createHash('sha256');
  for (const file of files) {
    const { size, mtimeMs } = statSync(join(folder, file));
    // A user's own bot can have data that is too large to read on every run.
    const isHuge = size > MAX_SUBMISSION_MEGABYTES * 1e6;
    hash.update(`${file.normalize()}\0${size}\0`);
    hash.update(isHuge ? String(mtimeMs) : readFileSync(join(folder, file)));
  }
  return hash.digest('hex');
}

function ownFiles(path: string): SourceFiles {
  const [folder, entry] = [resolve(dirname(path)), basename(path)];
  if (!isRunnable(folder, entry)) throw new InputError(words.notABot);
  return { folder, entry, files: relatedFiles(folder, entry) };
}

export async function prepare(
  bot: Extract<Contestant, { kind: 'command' | 'submission' }>,
  settings: { readonly sandbox: Sandbox; readonly kaggle: boolean },
): Promise<Prepared> {
  if (bot.kind === 'command') {
    // The files that a command names are hashed by their content, wherever they are.
    const { command } = bot;
    const parts = command.map((it) => (isFile(it) ? digestOf(dirname(it), [basename(it)]) : it));
    const digest = createHash('sha256').update(parts.join('\0')).digest('hex');
    return { launch: { command }, digest };
  }
  const sandbox = bot.isOwnFile ? undefined : settings.sandbox;
  const found = sandbox ? gather(bot) : ownFiles(bot.source);
  const { folder, files, entry = entryPointOf(folder, files) } = found;
  // The memory limit counts too, so that a bot that ran out of memory plays again with more.
  const digest = digestOf(folder, files) + (sandbox?.megabytes ?? '');
  const project = { folder, files, entry, sandbox, kaggle: settings.kaggle };
  const { command, tools, subfolder = dirname(entry), ...traits } = await build(project);
  const confinement = sandbox && { sandbox: { ...sandbox, tools }, copied: true };
  const launch = { command, folder, subfolder, ...confinement };
  return { ...traits, launch, digest, language: languageOf(entry) };
}
