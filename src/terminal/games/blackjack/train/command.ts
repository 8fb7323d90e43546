import { randomFrom } from '../../../../core/random.ts';
import { type Table, tableOf } from '../../../../games/blackjack/casino/table.ts';
import * as tasks from '../../../../games/blackjack/tasks.ts';
import { chooseDrill } from '../../../../games/blackjack/trainer/drills.ts';
import type { TrainerOptions } from '../../../../games/blackjack/trainer/options.ts';
import { PROGRESS_NAME } from '../../../../games/blackjack/trainer/progress.ts';
import { type ProgressStore, Trainer } from '../../../../games/blackjack/trainer/trainer.ts';
import { trainerWords } from '../../../../games/blackjack/trainer/words.ts';
import { updateProgress } from '../../../../node/state-database.ts';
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

export async function run(options: TrainOptions, { language }: Context): Promise<void> {
  const { seed, pace, count } = options;
  const table = tableOf(options);
  const onScreen = hasScreen() && !options.plain;
  const problems: string[] = [];
  const store: ProgressStore = {
    update: (change) => updateProgress(PROGRESS_NAME, change),
    failed({ text }) {
      // The full screen would wipe a warning, so it waits for the end there.
      if (onScreen) problems.push(text[language]);
      else warn(`tapis: ${text[language]}`);
    },
  };
  const drill = await chooseDrill(table, options, tasks);
  // A seed promises the same questions every time, which stored misses would change.
  const trainer = new Trainer(drill, randomFrom(seed), seed === undefined ? store : undefined);
  if (options.afresh) trainer.reset();
  try {
    await (onScreen ? trainOnScreen : trainPlain)({ trainer, table, pace, count, language });
  } finally {
    // Also when the input ends, which is how a pipe leaves.
    for (const problem of problems) warn(`tapis: ${problem}`);
    print(trainerWords.score(trainer.progress)[language]);
  }
}
