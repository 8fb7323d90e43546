// From a command or a submission to a program that is known to start.
import { createHash } from 'node:crypto';
import { basename, dirname, resolve } from 'node:path';
import { InputError, itemAt } from '../../core/errors.ts';
import { build } from './build.ts';
import {
  type BotLanguage,
  entryPointOf,
  isRunnable,
  languageOf,
  relatedFiles,
} from './entry-point.ts';
import type { Launch } from './process.ts';
import type { Sandbox } from './sandbox.ts';
import { digestOf, gather, isFile, type Submission } from './submission.ts';
import type { CommandLine } from './tools.ts';
import { words } from './words.ts';
import { isZip } from './zip.ts';

/** A bot that is ready for its trial. */
export interface Prepared {
  readonly launch: Launch;
  /** Changes whenever the bot does. */
  readonly digest: string;
  readonly language?: BotLanguage;
  readonly isModule?: boolean | undefined;
  readonly overage?: number | undefined;
}

export interface Preparation {
  readonly sandbox: Sandbox;
  /** Whether a single file is the user's own, and so runs where it is and with the user's rights. */
  readonly trustsFiles: boolean;
  readonly kaggle: boolean;
}

/** Whether a submission runs in the sandbox, rather than as the user's own file. */
export function isConfined({ paths }: Submission, trustsFiles: boolean): boolean {
  const path = itemAt(paths, 0);
  return !trustsFiles || !isFile(path) || isZip(path);
}

/** A command runs as typed. The files that it names count as the bot, whatever their paths. */
export function prepareCommand(command: CommandLine): Prepared {
  const parts = command.map((it) => (isFile(it) ? digestOf(dirname(it), [basename(it)]) : it));
  return {
    launch: { command },
    digest: createHash('sha256').update(parts.join('\0')).digest('hex'),
  };
}

function ownFiles(path: string) {
  const [folder, entry] = [resolve(dirname(path)), basename(path)];
  if (!isRunnable(folder, entry)) throw new InputError(words.notABot);
  return { folder, entry, files: relatedFiles(folder, entry) };
}

export async function prepareSubmission(
  submission: Submission,
  { sandbox, trustsFiles, kaggle }: Preparation,
): Promise<Prepared> {
  const isOwn = !isConfined(submission, trustsFiles);
  const found = isOwn ? ownFiles(itemAt(submission.paths, 0)) : gather(submission);
  const { folder, files, entry = entryPointOf(folder, files) } = found;
  // A bot that ran out of memory must play again once it is given more.
  const digest = digestOf(folder, files) + (isOwn ? '' : sandbox.megabytes);
  const project = { folder, files, entry, kaggle, sandbox: isOwn ? undefined : sandbox };
  const { launch, isModule, overage } = await build(project);
  return { launch, digest, language: languageOf(entry), isModule, overage };
}
