import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { InputError } from '../../../../core/errors.ts';
import { randomFrom } from '../../../../core/random.ts';
import { type Table, tableOf } from '../../../../games/blackjack/casino/table.ts';
import { systemNamed } from '../../../../games/blackjack/counting/systems.ts';
import * as tasks from '../../../../games/blackjack/tasks.ts';
import { chooseDrill } from '../../../../games/blackjack/trainer/choose.ts';
import type { TrainerOptions } from '../../../../games/blackjack/trainer/options.ts';
import {
  MAX_PROGRESS_BYTES,
  PROGRESS_NAME,
  unreadableProgress,
} from '../../../../games/blackjack/trainer/progress.ts';
import { type ProgressStore, Trainer } from '../../../../games/blackjack/trainer/trainer.ts';
import { trainerWords } from '../../../../games/blackjack/trainer/words.ts';
import {
  fileError,
  makeFolder,
  readText,
  stateFolder,
  writeWhole,
} from '../../../../node/files.ts';
import type { Context } from '../../../cli/command.ts';
import { hasScreen, print, warn } from '../../../io/output.ts';
import { trainPlain } from './plain.ts';
import { trainOnScreen } from './screen.ts';

interface TrainOptions extends Table, TrainerOptions {
  readonly pace: number;
  readonly count: boolean;
  readonly afresh: boolean;
  readonly seed: number | undefined;
  readonly plain: boolean;
}

function progressFile(failed: (error: InputError) => void): ProgressStore {
  const path = join(stateFolder(), `${PROGRESS_NAME}.json`);
  function attempt<Result>(work: () => Result): Result {
    try {
      return work();
    } catch (error) {
      throw error instanceof InputError ? error : fileError(path, error);
    }
  }
  function read(): string | undefined {
    if (!existsSync(path)) return undefined;
    const json = readText(path, MAX_PROGRESS_BYTES);
    if (json === undefined) throw new InputError(unreadableProgress);
    return json;
  }
  function write(json: string): void {
    makeFolder(stateFolder());
    writeWhole(path, json);
  }
  return { read: () => attempt(read), write: (json) => attempt(() => write(json)), failed };
}

export async function run(options: TrainOptions, { language }: Context): Promise<void> {
  const { seed, pace, count } = options;
  const table = tableOf(options);
  const onScreen = hasScreen() && !options.plain;
  const problems: string[] = [];
  const store = progressFile(({ text }) => {
    // The full screen would wipe a warning, so it waits for the end there.
    if (onScreen) problems.push(text[language]);
    else warn(`tapis: ${text[language]}`);
  });
  const drill = await chooseDrill(table, options, tasks);
  // A seed promises the same questions every time, which stored misses would change.
  const trainer = new Trainer(drill, randomFrom(seed), seed === undefined ? store : undefined);
  if (options.afresh) trainer.reset();
  const system = systemNamed(options.system);
  const lesson = {
    trainer,
    table,
    system,
    pace,
    language,
    count: count && options.drill === 'chart',
  };
  try {
    await (onScreen ? trainOnScreen(lesson, options.drill === 'chart') : trainPlain(lesson));
  } finally {
    // Also when the input ends, which is how a pipe leaves.
    for (const problem of problems) warn(`tapis: ${problem}`);
    print(trainerWords.score(trainer.progress)[language]);
  }
}
