import { setTimeout as sleep } from 'node:timers/promises';
import { longName } from '../../../cards/names.ts';
import { randomFrom } from '../../../core/random.ts';
import { type Table, tableOf } from '../../../games/blackjack/casino/table.ts';
import { readCount } from '../../../games/blackjack/counting/systems.ts';
import * as tasks from '../../../games/blackjack/tasks.ts';
import { chooseDrill } from '../../../games/blackjack/trainer/drills.ts';
import type { TrainerOptions } from '../../../games/blackjack/trainer/options.ts';
import { PROGRESS_NAME } from '../../../games/blackjack/trainer/progress.ts';
import {
  type Answer,
  type ProgressStore,
  shownCount,
  Trainer,
} from '../../../games/blackjack/trainer/trainer.ts';
import { trainerWords } from '../../../games/blackjack/trainer/words.ts';
import { updateProgress } from '../../../node/state-database.ts';
import type { Context } from '../../cli/command.ts';
import { ask } from '../../io/input.ts';
import { hasScreen, print, warn } from '../../io/output.ts';
import { words } from '../../words.ts';
import { moveNamed, promptFor } from './table.ts';
import { type Training, trainOnScreen } from './train-screen.ts';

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
    // This also runs when piped input ends.
    for (const problem of problems) warn(`tapis: ${problem}`);
    print(trainerWords.score(trainer.progress)[language]);
  }
}

async function pose({ trainer, pace, count, language }: Training): Promise<void> {
  const { question } = trainer;
  const name = question.name[language];
  if (question.kind === 'hand') {
    const [first, second, up] = [...question.hand, question.up].map((it) => longName(it)[language]);
    print(`${name} (${first}, ${second}; ${up})`);
    const shown = shownCount(question, count);
    if (shown) print(shown[language]);
  } else if (question.kind === 'tray') {
    print(name, trainerWords.tray(question.discarded, question.decks)[language]);
  } else {
    print(name);
    for (const card of question.cards) {
      print(longName(card)[language]);
      if (process.stdout.isTTY) await sleep(pace);
    }
  }
}

async function trainPlain(training: Training): Promise<void> {
  const { trainer, language } = training;
  for (;;) {
    const { question } = trainer;
    await pose(training);
    const prompt =
      question.kind === 'hand'
        ? promptFor(question.moves, language)
        : `${question.prompt[language]} `;
    let given: Answer | undefined;
    while (given === undefined) {
      const typed = await ask(prompt);
      if (['q', ...Object.values(words.quit)].includes(typed.toLowerCase())) return;
      given = question.kind === 'hand' ? moveNamed(typed, question.moves) : readCount(typed);
    }
    print(trainerWords.feedback(trainer.answer(given))[language]);
  }
}
